// Package addressspace lets mazo run under ulimit -v. Importing it is all that it
// takes. It is a package of its own so that it starts before those that allocate.
package addressspace
