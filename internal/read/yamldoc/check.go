package yamldoc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Load reads, parses and checks a file. With findings, the node is nil.
func Load(files overlay.Files, name string, schema func() *jsonschema.Schema, code diag.Code) (*Node, []diag.Finding) {
	data, err := files.Read(name)
	if err != nil {
		return nil, []diag.Finding{overlay.Finding(code, diag.Place{File: files.Path(name)}, overlay.ThisFile, err)}
	}
	root, findings := Parse(files.Path(name), data, code)
	// Tests hold the built-in files to their schemas, so that runs need not.
	if root != nil && files.Own(name) {
		findings = root.Check(schema(), code)
	}
	if findings != nil {
		return nil, findings
	}
	return root, nil
}

// Check returns a finding, with the given code, for each value that fails the schema.
func (n *Node) Check(schema *jsonschema.Schema, code diag.Code) []diag.Finding {
	var findings []diag.Finding
	failures := schemacheck.Failures(schema, n.Plain())
	for _, f := range failures {
		at := n.Place(f.Path...)
		switch f.Keyword {
		case "required":
			if !misspelt(f, failures) {
				findings = append(findings, diag.New(code, at, "yaml.needs", "subject", subject(f.Path), "name", f.Name).
					WithHint("yaml.add", "name", f.Name))
			}
		case "additionalProperties":
			findings = append(findings, n.Get(f.Path...).unknown(f.Name, f.Allowed(schema), code))
		default:
			hint := diag.Msg("yaml.correct")
			if value := n.Get(f.Path...); value != nil && value.Kind == Scalar && value.Value == nil {
				hint = diag.Msg("yaml.give-value")
			}
			findings = append(findings, diag.Of(code, at, f.Reword(subject(f.Path)), hint))
		}
	}
	return findings
}

// misspelt reports whether a missing name is in its map, misspelt. The unknown
// name then has the one finding.
func misspelt(missing schemacheck.Failure, all []schemacheck.Failure) bool {
	return slices.ContainsFunc(all, func(f schemacheck.Failure) bool {
		return f.Keyword == "additionalProperties" && slices.Equal(f.Path, missing.Path) &&
			words.Closest(f.Name, []string{missing.Name}) == 0
	})
}

func (n *Node) unknown(name string, allowed []string, code diag.Code) diag.Finding {
	at := n.At
	if i := n.index(name); i >= 0 {
		at = n.Keys[i].At
	}
	f := diag.New(code, at, "yaml.unknown-name", "name", name)
	if i := words.Closest(name, allowed); i >= 0 {
		f.Hint = diag.DidYouMean(allowed[i])
		return f
	}
	if len(allowed) == 0 {
		return f.WithHint("yaml.remove")
	}
	return f.WithHint("yaml.known-names", "names", strings.Join(allowed, ", "))
}

// subject names a value by the last key on its path.
func subject(path []string) diag.Message {
	if len(path) == 0 {
		return diag.Msg("yaml.the-file")
	}
	last := len(path) - 1
	if i, err := strconv.Atoi(path[last]); err == nil && last > 0 {
		return diag.Msg("yaml.item", "number", i+1, "list", subject(path[:last]))
	}
	return schemacheck.Named(path[last])
}
