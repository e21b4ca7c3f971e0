package words

import (
	"strings"
	"testing"
)

func TestRefers(t *testing.T) {
	for want, options := range map[Reference]string{
		{Scope: All, Side: Above}: "ALL OF THE ABOVE|All the above|all above|All of the above.|All the previous answers|Any one of the above|" +
			"All of the above are correct|TODAS LAS ANTERIORES|Todas las respuestas anteriores|Todo lo anterior|Todas las opciones anteriores son correctas",
		{Scope: None, Side: Above}:   "None Of The Above|none of above|Neither of the above|Ninguna de las anteriores|NINGUNA RESPUESTA ANTERIOR ES CORRECTA|Nada de lo anterior",
		{Scope: All}:                 "All of these|ALL OF THEM|All three of these|Todas éstas",
		{Scope: None}:                "None of these|None of them knew|Ninguna de ellas",
		{Scope: Both, Side: Above}:   "Both of the above",
		{Scope: Some, Side: Above}:   "Two of the above|More than one of the above",
		{Scope: All, Side: Below}:    "All of the following|Todas las siguientes",
		{Scope: Places, Highest: 2}:  "Both 1 and 2|1 and 2|Option 2|Only II|Neither 1 nor 2|La 1 y la 2|Opciones 1 y 2|1 & 2 only",
		{Scope: Places}:              "The first two|First and third|The last option|The second one|Las dos primeras|La primera y la segunda",
		{Scope: Places, Side: Above}: "The above|The two above|Same as above|La anterior|Las dos anteriores",
		{}: "Mars||All|None|All of Me|Both|Two|2|1.2|V|First|First World War|All these things that I've done|Above|Them|No|The One|The The|" +
			"Todo sobre mi madre|One or two|No more|One third|The Second|La La|The Answer",
	} {
		for option := range strings.SplitSeq(options, "|") {
			if got := Refers(option); got != want {
				t.Errorf("%q: got %+v, want %+v", option, got, want)
			}
		}
	}
}
