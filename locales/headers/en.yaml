# The words by which import reads a sheet, in lower case and without accents. All the
# files here are used at once, since a sheet may mix languages; a language need not have cards.
#
# Each key is one or more senses, and its words have them all:
#   question, answer, option, right, wrong, true, false, points, number, index, category,
#   difficulty, picture, source   what a header says that its column holds
#   other    the column is certainly none of those
#   plural   it may hold a list
#   vague    the word has other meanings, so a plainer header wins
#   filler   the word says nothing
# These senses are of values, and not of headers:
#   yes, no  a flag beside an option
#   level    a difficulty
#   colour   a colour's name
#   asking   starts a question or an order that has no question mark
#   total    starts a footer that counts the rows
#   section  starts a title such as Round 2
#   prose    the whole name of a tab that explains the workbook
#   tab      what programs call a new tab, before its number
#   letter   says that a key is an option's letter
#   help     is in brackets under a template's header, as in Text (required)
#   or       comes before the last option of a sentence
# A key that is a number has the words for it, as in Option one.
question: question questions q ques quest qn prompt stem
question vague: clue statement term front trivia riddle query ask problem
answer: answer ans response solution
answer vague: back r definition
answer plural: answers responses solutions
option: option opt op choice alternative alt
option plural: options choices alternatives
right: correct right good key ok
wrong: wrong incorrect distractor distracter decoy fake bad foil
wrong plural: wrongs distractors distracters decoys
"true": "true"
"false": "false"
points: points point score marks weight fraction
number: number no num nr id
index: index idx position pos
category: category categories
category vague: cat subject topic theme genre
difficulty: difficulty
difficulty vague: level
picture: picture image img photo
source: source sources citation
source vague: reference references
other right: correction
other: >-
  type explanation rationale feedback hint comment comments note notes time timer seconds author date audio video count
  accepted acceptable alternate group round team grade colour color
filler: >-
  text title name content body value string list the of is for s other another more results data optional required multiple
  url link file path letter
"yes": true t yes y correct right ok
"no": false f no n incorrect wrong
level: easy medium hard difficult normal
colour: black white red green blue yellow orange purple pink brown grey gray
asking: what which who whom whose when where why how name define explain describe spell translate complete finish in
total: total totals sum count rows items entries
section: round section
prose: instructions readme help notes about info faq intro starthere howto howtouse example examples sample
tab: sheet table
letter: letter
help: required optional
or: or
"1": one first
"2": two second
"3": three third
"4": four fourth
"5": five fifth
