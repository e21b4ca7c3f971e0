module github.com/mazo-cards/mazo

go 1.26.8
