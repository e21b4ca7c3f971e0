package words

import (
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

func TestRefers(t *testing.T) {
	for want, options := range map[Reference]string{
		{Scope: All, Side: Above}: "ALL OF THE ABOVE|All the above|all above|All of the above.|All the previous answers|Any one of the above|" +
			"All of the above are correct|TODAS LAS ANTERIORES|Todas las respuestas anteriores|Todo lo anterior|Todas las opciones anteriores son correctas",
		{Scope: None, Side: Above}:                 "None Of The Above|none of above|Neither of the above|Ninguna de las anteriores|NINGUNA RESPUESTA ANTERIOR ES CORRECTA|Nada de lo anterior|Todas las anteriores son falsas",
		{Scope: All}:                               "All of these|ALL OF THEM|All three of these|Todas éstas",
		{Scope: None}:                              "None of these|None of them knew|Ninguna de ellas|Ninguno de los mencionados",
		{Scope: Both, Side: Above}:                 "Both of the above",
		{Scope: Some, Side: Above}:                 "Two of the above|More than one of the above",
		{Scope: All, Side: Below}:                  "All of the following|Todas las siguientes",
		{Scope: Places, Highest: 2}:                "Both 1 and 2|1 and 2|Option 2|Only II|Neither 1 nor 2|La 1 y la 2|Opciones 1 y 2|1 & 2 only|Las 2 primeras",
		{Scope: Places}:                            "The first two|La 1ª y la 2ª|Todas excepto la primera|First and third|The last option|The second one|Las dos primeras|La primera y la segunda",
		{Scope: Places, Side: Above}:               "The above|The two above|Same as above|La anterior|Las dos anteriores",
		{Scope: Places, Highest: 2, Letters: true}: "A y B|Hay dos correctas: a y b|Answers A and B|A & B|Tanto A como B|Todas menos la B|Solo la b|A+B|La a) y la b) son falsas",
		{Denies: true}:                             "None|Ninguna es correcta|Todas son falsas",
		{}: "Mars||All|All of Me|Both|Two|2|1.2|V|First|First World War|All these things that I've done|Above|Them|The One|The The|" +
			"Todo sobre mi madre|One or two|No more|B.Y.O. B|a^2+b^2=c^2|A|D.C.|A.D.|One third|The Second|La La|The Answer",
	} {
		for option := range strings.SplitSeq(options, "|") {
			if got := Refers(option, locale.Find(locale.Default)); got != want {
				t.Errorf("%q: got %+v, want %+v", option, got, want)
			}
		}
	}
}

func TestRefersInOtherLanguages(t *testing.T) {
	references := []Reference{{Scope: All, Side: Above}, {Scope: None, Side: Above}, {Scope: Places, Highest: 2, Letters: true}, {Scope: Places}, {}}
	for code, options := range map[string][]string{
		"ca": {"Totes les anteriors|Totes les respostes anteriors són correctes", "Cap de les anteriors|Res de l’anterior", "A i B|La a i la b", "Les dues primeres", "Cap de Creus|Tot el camp|Dalt"},
		"fr": {"Toutes les réponses ci-dessus|Tout ce qui précède", "Aucune des réponses précédentes", "A et B|Réponses A et B", "Les deux premières", "Tous les matins du monde|Le Second Empire"},
		"de": {"Alle oben genannten|Alle vorherigen Antworten", "Keine der oben genannten|Keines der obigen", "A und B|Sowohl A als auch B", "Die ersten beiden", "Alle Jahre wieder|Das Erste|Oben"},
		"pt": {"Todas as alternativas acima|Todas as anteriores", "Nenhuma das anteriores", "A e B|Apenas A e B", "As duas primeiras|A primeira e a segunda", "Todos os Santos|Quinta"},
		"it": {"Tutte le precedenti|Tutte le risposte precedenti", "Nessuna delle precedenti", "A e B|Sia A che B", "Le prime due", "Tutti frutti|Primo Levi"},
	} {
		for i, want := range references {
			for option := range strings.SplitSeq(options[i], "|") {
				if got := Refers(option, locale.Find(code)); got != want {
					t.Errorf("%q in %s: got %+v, want %+v", option, code, got, want)
				}
			}
		}
		// Shuffles that are printed already depend on this.
		if got := Refers(strings.Split(options[0], "|")[0], locale.Find(locale.Default)); got != (Reference{}) {
			t.Errorf("an English pack takes %s for %+v", code, got)
		}
	}
}

func TestSplitAtCommas(t *testing.T) {
	for list, want := range map[string]string{
		"a, b,c": "a|b,c", "Mortadelo (Ibáñez, 1958), Zipi": "Mortadelo (Ibáñez, 1958)|Zipi", `"Un, dos", «a, b», c`: `"Un, dos"|«a, b»|c`, `12" single, :(, LP`: `12" single|:(|LP`,
	} {
		if got := strings.Join(SplitAtCommas(list), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
