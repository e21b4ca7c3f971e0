# en.yaml says what the keys mean.
question: enonce intitule
answer: reponse rep
answer plural: reponses
option: choix proposition
option plural: propositions
right: correcte bonne juste
wrong: incorrecte mauvaise fausse distracteur
wrong plural: mauvaises fausses incorrectes
"true": vrai
"false": faux
category: categorie
category vague: matiere sujet
difficulty: difficulte
difficulty vague: niveau
other right: corrige
other: explication commentaire temps auteur couleur
filler: texte du autre lettre
"yes": vrai oui
"no": faux non
level: facile moyen difficile
asking: quel quelle qui combien
section: manche
prose: aide
tab: feuil feuille
letter: lettre
or: ou
