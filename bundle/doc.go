// Package bundle opens, verifies and reads the bundles that mazo builds.
package bundle
