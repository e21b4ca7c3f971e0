package importer

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"
)

// sheets are those that import with no flags. Each want has the answer and the
// first wrong answer of every row; a faulty row has no answer.
var sheets = []struct{ name, text, want string }{
	{"Q and A", "Q,A\nSky?,Blue", "Blue/"},
	{"a header that is a sample row", "Question,Wrong (0),Right (1),Wrong (2),1\nSky?,Red,Tan,Blue,2\nSea?,Red,Teal,Ash,1", "Blue/Red Teal/Red"},
	{"a sample row that counts from 1", "Question,Wrong,Right,Wrong,2\nSky?,Blue,Tan,Red,1\nSea?,Red,Teal,Ash,2", "Blue/Tan Teal/Red"},
	{"labelled numbers and a number key", "Question,A,B,C,Key\nLegs?,A) 8,B) 3,C) 1,1\nArms?,A) 5,B) 6,C) 2,3", "8/3 2/5"},
	{"a few starred options among open questions", "Sky?,Blue,,\nSea?,Red,*Teal,Tan\nMud?,Tan,,\nAsh?,*Grey,Red,Pink\nIce?,White,,\nInk?,Red,Teal,*Black\nFog?,Grey,,\nOak?,Green,,\nSun?,Gold,,\nTea?,Red,Tan,Ash",
		"Blue/ Teal/Red Tan/ Grey/Red White/ Black/Red Grey/ Green/ Gold/ /Red"},
	{"a short answer after a category", "Question,Category,Capital\nPeru?,Andes,Lima", "Lima/"},
	{"a longer list of statements beside a table", "Sky?,Red,Blue,B,Cows can fly.,False\nSea?,Teal,Red,A,Owls can fly.,True\nMud?,Tan,Red,A,Cod can swim.,True\n,,,,Ice is cold.,True\n,,,,Fire is wet.,False\n,,,,Snow is red.,False",
		"Blue/Red Teal/Red Tan/Red False/ True/ True/ True/ False/ False/"},
	{"options below, in two blocks side by side", "1,Sky?,,1,Ash?\n,Red,,*,Grey\n*,Blue,,,Pink\n2,Sea?,,2,Ice?\n*,Teal,,,Red\n,Red,,*,White\n3,Mud?,,3,Ink?\n,Pink,,,Gold\n*,Tan,,*,Black",
		"Blue/Red Teal/Red Tan/Pink Grey/Pink White/Red Black/Gold"},
	{"cited options that are sentences", "Question,A,B,C,Key\nWhy?,It is light.,It is round.,Both A and B.,C\nWho?,Acme Inc.,Ace Ltd.,Both A and B,C",
		"Both It is light and It is round./It is light. Both Acme Inc. and Ace Ltd./Acme Inc."},
	{"numbered names before the options", "Sky?,q1photo,Red,Blue,Tan,Jet,2\nSea?,q2photo,Teal,Red,Ash,Rose,1\nMud?,q3photo,Red,Pink,Lime,Tan,4\nAsh?,q4photo,Grey,Gold,Red,Plum,1\nInk?,q5photo,Pink,Red,Black,Mint,3", "Blue/Red Teal/Red Tan/Red Grey/Gold Black/Pink"},
	{"two right answers down a column", "Question,Right answers,Wrong answers\nSky?,Blue,Red\n,,Tan\nSea?,Teal,Red\n,Blue,Pink\nMud?,Tan,Red\n,,Ash", "Blue/Red /Red Tan/Red"},
	{"an answer of two lines, with wrong ones below", "Question,Right answers,Wrong answers\nSky?,\"Light\nblue\",Red\n,,Tan\nSea?,Teal,Red\n,,Pink\nMud?,Tan,Red\n,,Ash", "Light\nblue/Red Teal/Red Tan/Red"},
	{"misspelt", "Qeustion,Anwser\nSky?,Blue", "Blue/"},
	{"run together", "questiontext,optiona,optionb,correctoption\nSky?,Red,Blue,b\nSea?,Teal,Pink,a", "Blue/Red Teal/Pink"},
	{"camel case", "questionId,questionText,incorrectAnswer1,correctAnswer,answerExplanation\n7,Sky?,Red,Blue,Light", "Blue/Red"},
	{"an era after a labelled option", "Question,Answer\nYear? a) 14 d. C. b) 44 a. C. c) 100 d. C.,c\nCity? a) Rome b) Oslo c) Bern,a", "100 d. C./14 d. C. Rome/Oslo"},
	{"a comma inside a listed option", "Question;Options;Answer\nWho?;Earth, Wind & Fire, ABBA;ABBA\nSky?;Red, Blue;Blue\nSea?;Teal, Red;Teal", "/Earth Blue/Red Teal/Red"},
	{"all of the above, in the middle", "Question,A,B,C,D,Answer\nPrime?,Two,Three,All of the above,Four,C\nEven?,Two,Six,Four,All of the above,D", "/Two All of the above/Two"},
	{"French", "N°;Énoncé;Bonne réponse;Mauvaise réponse 1\n1;Ciel ?;Bleu;Rouge", "Bleu/Rouge"},
	{"German", "Frage;Antwort A;Antwort B;Richtige Antwort\nHimmel?;Rot;Blau;B", "Blau/Rot"},
	{"Portuguese", "Pergunta;Alternativa A;Alternativa B;Gabarito\nCéu?;Azul;Roxo;A", "Azul/Roxo"},
	{"a language that is not known", "Kysymys,Vast 1,Vast 2,Oikea\nMikä on vihreä?,Ruoho,Taivas,Ruoho\nMikä on märkä?,Tuli,Vesi,Vesi", "Ruoho/Taivas Vesi/Tuli"},
	{"an answer under any header", "Question,Capital\nPeru?,Lima", "Lima/"},
	{"true or false", "Question,True/False\nCows fly.,False", "False/"},
	{"Kahoot", ",Quiz\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters," +
		"\"Time limit (sec) – 5, 10, 20\",Correct answer(s) - choose at least one\n1,One more?,2,3,1,20,2\n2,Both?,x,y,z,20,\"1,2\"\n3,,,,,20,", "3/2 /x"},
	{"Blooket", "\"Blooket\nImport Template\",,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\"," +
		"\"Correct Answer(s)\n(Only include Answer #)\"\n1,Sky?,Red,Blue,Tan,20,2\n2,,,,,,", "Blue/Red"},
	{"Quizizz", "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link\n" +
		"Text (required),Type,Text (required),Text (optional),Text (optional),A number,,\nSky?,Multiple Choice,Red,Blue,Tan,2,30,https://example.com/a.png", "Blue/Red"},
	{"from 0", "question,option1,option2,option3,answer\nSky?,Blue,Red,Tan,0\nSea?,Red,Teal,Tan,1", "Blue/Red Teal/Red"},
	{"from 1", "question,option1,option2,option3,answer\nSky?,Red,Tan,Blue,3\nSea?,Teal,Red,Tan,1.0", "Blue/Red Teal/Red"},
	{"by the option's header", "question,option1,option2,option3,answer\nSky?,Red,Blue,Tan,option2\nSea?,Teal,Red,Tan,Option 1", "Blue/Red Teal/Red"},
	{"columns out of order", "Correct,B,Question,A\nB,Blue,Sky?,Red\nA,Pink,Sea?,Teal", "Blue/Red Teal/Pink"},
	{"a gap among the options", "Question,A,B,C,Correct\nSky?,Red,,Blue,C\nSea?,Teal,,Red,B\nMud?,Tan,Red,,A\nAsh?,Grey,Red,,A", "Blue/Red /Teal Tan/Red Grey/Red"},
	{"letter and text", "Question,A,B,Answer\nSky?,Red,Blue,B. Blue\nSea?,Teal,Red,A) Teal\nMud?,Tan,Red,B) Tan", "Blue/Red Teal/Red /Tan"},
	{"options that are numbers", "Question,A,B,C,Answer\n1+1?,3,4,2,2\n6+6?,12,1,3,12\n2+1?,3,5,1,3", "2/3 12/1 3/5"},
	{"an answer that is no option", "Question,A,B,Answer\nSky?,Red,Blue,blue\nSea?,Teal,Red,Teal\nMud?,Tan,Red,Tna", "Blue/Red Teal/Red /Tan"},
	{"signs count", "Question,A,B,Answer\nLess?,1,-1,-1\nNewer?,C,C++,C++", "-1/1 C++/C"},
	{"open among choices", "Question,A,B,Answer\nSky?,Red,Blue,B\nWho?,,,Ann\nSea?,Teal,Red,A", "Blue/Red Ann/ Teal/Red"},
	{"two keys that disagree", "Question,A,B,Answer,Answer letter\nSky?,Red,Blue,Blue,B\nSea?,Teal,Red,Teal,B\nMud?,Tan,Red,Tan,A", "Blue/Red /Teal Tan/Red"},
	{"a flag after each option", "Question,Answer,Correct?,Answer,Correct?\nSky?,Red,no,Blue,yes\nSea?,Teal,TRUE,Red,FALSE", "Blue/Red Teal/Red"},
	{"flags and no header", "MC\tWhat is the sky?\tRed\tincorrect\tBlue\tcorrect\nMC\tWhat is the sea?\tTeal\tcorrect\tRed\tincorrect", "Blue/Red Teal/Red"},
	{"stars", "Sky?,Red,*Blue,Tan\nSea?,Teal*,Red,Tan", "Blue/Red Teal/Red"},
	{"initials are not labels", "Question,A,B,Answer\nWho?,A. Smith,B. Jones,A\nSky?,Red,Blue,B\nSea?,Teal,Red,A", "A. Smith/B. Jones Blue/Red Teal/Red"},
	{"a list as Python writes it", "question,choices,answer\nSky?,\"['Red, dark', \"\"Blue's\"\"]\",1\nSea?,\"['Teal', 'Red']\",0", "Blue's/Red, dark Teal/Red"},
	{"a list with labels", "question,options,correct\nSky?,A) Red B) Blue,B\nSea?,A) Teal B) Red,A", "Blue/Red Teal/Red"},
	{"a comma inside a listed option", "question,options,correct\nSky?,\"Red, Blue\",B\nSea?,\"Teal, Red\",A\nWho?,\"Smith, Jo, Lee\",B", "Blue/Red Teal/Red /Smith"},
	{"a list with a mark", "question,answers\nSky?,Red|*Blue\nSea?,*Teal|Red", "Blue/Red Teal/Red"},
	{"a list of wrong answers", "question,answer,incorrect answers\nSky?,Blue,Red; Tan", "Blue/Red"},
	{"no header, by letter", "1,Art,What is the sky?,Red,Blue,Tan,B\n2,Art,What is the sea?,Red,Tan,Teal,C\n3,Art,What is mud?,Tan,Red,Pink,A", "Blue/Red Teal/Red Tan/Red"},
	{"no header, the answer first", "Blue,What is the sky?\nTeal,What is the sea?", "Blue/ Teal/"},
	{"no header, statements", "The sky is blue.,True\nCows lay eggs.,False", "True/ False/"},
	{"sections with their own headers", "Question,Right,Wrong\nSky?,Blue,Red\nRound two\nQuestion,Right,Wrong\nMud?,Tan,Red\nQuestion,Wrong,Right\nSea?,Red,Teal\nTotal,3", "Blue/Red Tan/Red Teal/Red"},
	{"a question with no answer", "Question,Answer\nName a colour\nSky?,Blue\nSea?", "/ Blue/ /"},
	{"a comma too many", "Question,Answer\nSky?,Blue\nIn May, what?,Rain\nWho?,Smith, Jo\nSea?,Teal\nMud?,Tan", "Blue/ / / Teal/ Tan/"},
	{"a comma too few", "Question,Answer,Wrong 1,Wrong 2\nSky?,Blue,Red,Tan\nSea?Teal,Red,Tan\nMud?,Tan,Red,Pink", "Blue/Red /Tan Tan/Red"},
	{"pairs of words", "Peru,Lima\nChile,Santiago", "Lima/ Santiago/"},
	{"pairs with a stray cell", "Sky?,Blue\nWho?,Smith,Jo\nSea?,Teal\nMud?,Tan", "Blue/ / Teal/ Tan/"},
	{"pairs of sums", "5+5,10\n7+3,10\n8-6,2", "10/ 10/ 2/"},
	{"answers longer than their questions", "Define mass,The amount of matter in a body\nExplain drag,A force against the motion of a body", "The amount of matter in a body/ A force against the motion of a body/"},
	{"a short first question", "Largest planet,Jupiter\nWhat is the sky?,Blue\nWhat is the sea?,Teal", "Jupiter/ Blue/ Teal/"},
	{"a question in the words of a header", "Question,Answer\nSky?,Blue\nProblem,Solution", "Blue/ Solution/"},
	{"words, options and the answer again", "Peru,Cusco,Lima,Lima\nChile,Santiago,Arica,Santiago", "Lima/Cusco Santiago/Arica"},
	{"no header, a subject and a value first", "Art,200,What is the sky?,Blue\nRivers,600,What is the sea?,Teal", "Blue/ Teal/"},
	{"no header, points last", "Sky?,Blue,10\nSea?,Teal,10\nMud?,Tan,10", "Blue/ Teal/ Tan/"},
	{"no header, a level last", "Sky?,Blue,1\nSea?,Teal,2\nMud?,Tan,1\nAsh?,Grey,2\nCoal?,Black,1", "Blue/ Teal/ Tan/ Grey/ Black/"},
	{"no header, and D is never right", "Sky?,Red,Blue,Tan,Pink,B\nSea?,Teal,Red,Tan,Pink,A\nMud?,Red,Pink,Tan,Teal,C", "Blue/Red Teal/Red Tan/Red"},
	{"no header, a list with commas", "Sky?,\"Red, Blue, Tan\",Blue\nSea?,\"Teal, Red, Tan\",Teal", "Blue/Red Teal/Red"},
	{"flags before their options", "Sky?,0,Red,1,Blue,0,Tan\nSea?,0,Red,0,Tan,1,Teal", "Blue/Red Teal/Red"},
	{"ticks under no header", "Question,A,,B,\nSky?,Red,,Blue,x\nSea?,Teal,x,Red,", "Blue/Red Teal/Red"},
	{"flags lettered as the options are", "Question,Option A,Option B,A,B\nSky?,Red,Blue,,x\nSea?,Teal,Red,x,", "Blue/Red Teal/Red"},
	{"ticks under True and False", "Statement,True,False\nCows fly.,,x\nCows moo.,x,", "False/True True/False"},
	{"T beside True", "Question,A,B,Answer\nCows fly.,True,False,F\nCows moo.,True,False,T", "False/True True/False"},
	{"flags where the key is blank", "Question,A,B,A correct,B correct,Answer\nSky?,Red,Blue,0,1,B\nSea?,Teal,Red,1,0,", "Blue/Red Teal/Red"},
	{"a place and its text", "Question,A,B,Answer\nSky?,Red,Blue,B (Blue)\nSea?,Teal,Red,Option A: Teal\nMud?,Tan,Red,B (Tan)", "Blue/Red Teal/Red /Tan"},
	{"an announced letter", "Question,A,B,Answer\nSky?,Red,Blue,Answer: B\nSea?,Teal,Red,The answer is A", "Blue/Red Teal/Red"},
	{"labels with no space", "Question,A,B,Answer\nSky?,A.Red,B.Blue,B\nSea?,A.Teal,B.Red,A", "Blue/Red Teal/Red"},
	{"a key that repeats a header", "Question,A1,A2,Correct\nSky?,Red,Blue,A2\nSea?,Teal,Red,A1", "Blue/Red Teal/Red"},
	{"places among large numbers", "Question,A,B,C,D,Answer\n7x8?,56,54,58,64,0\n6x7?,36,42,48,49,1", "56/54 42/36"},
	{"flattened JSON", "results__question,results__correct_answer,results__incorrect_answers__001\nSky?,Blue,Red", "Blue/Red"},
	{"texts and labels", "question,choices,answerKey\nSky?,\"{'text': ['Red', 'Blue'], 'label': ['A', 'B']}\",B", "Blue/Red"},
	{"Moodle", "questionname,questiontext,A,B,Answer 1,Answer 2\nQ1,Sky?,Red,Blue,B,\nQ2,Sea?,Teal,Red,A,", "Blue/Red Teal/Red"},
	{"clues answered with questions", "clue,response\nIt flows through Cairo,What is the Nile?", "What is the Nile?/"},
	{"a header in two rows", "Question,Options,,,Answer\n,A,B,C,\nSky?,Red,Blue,Tan,B\nSea?,Teal,Red,Tan,A", "Blue/Red Teal/Red"},
	{"a count above the header", "Questions,2\nPass mark,1\nQuestion,Answer\nSky?,Blue\nSea?,Teal", "Blue/ Teal/"},
	{"rounds", "Round 1,Nature\n1.,Sky?,Blue\nRound 2 - Who am I?\n2.,Sea?,Teal", "Blue/ Teal/"},
	{"a statement with no answer", "Question,Answer\nThis river flows through Cairo\nSky?,Blue", "/ Blue/"},
	{"a number slid into the key", "Question,A,B,C,Key\nSky?,Red,Tan,Blue,3\nMany?,6,1,000,2,3\nSea?,Teal,Red,Tan,1\nMud?,Red,Tan,Ash,2", "Blue/Red /6 Teal/Red Tan/Red"},
	{"a level slid into the key", "Question,A,B,C,Key,Level\nSky?,Red,Tan,Blue,3,1\nMud?,RedTan,Ash,2,1\nSea?,Teal,Red,Tan,1,2\nAsh?,Red,Grey,Tan,2,2", "Blue/Red /RedTan Teal/Red Grey/Red"},
	{"options after the question", "Question,Answer\nSky? a) Red b) Blue c) Tan,b\n\"Sea:\nA. Teal\nB. Red\",A\nWho?,Ann\n\"Mud? (A) Red, (B) Pink or (C) Tan\",B", "Blue/Red Teal/Red Ann/ Pink/Red"},
	{"options after the question, and no header", "What is the sky? a) Red b) Blue,Blue\nWhat is the sea? a) Teal b) Red,a) Teal", "Blue/Red Teal/Red"},
	{"options that are part of the sentence", "Question,Answer\nIs the sky a) red or b) blue?,b\nIs the sea a) teal or b) red?,a\nIs mud a) tan or b) red?,a\nIs ash a) red or b) grey?,b", "b/ a/ a/ b/"},
	{"things to put in order", "Question,Answer\nSort: 1) ten 2) six,\"2, 1\"\nSort: 1) one 2) two,\"1, 2\"", "2, 1/ 1, 2/"},
	{"flags in one cell", "Question,A,B,C,Correct\nSky?,Red,Blue,Tan,\"0,1,0\"\nSea?,Teal,Red,,10\nMud?,Red,Ash,Tan,no;no;yes\nAsh?,Red,Grey,Tan,\"[False, True, False]\"\nCoal?,Red,Black,Tan,10", "Blue/Red Teal/Red Tan/Red Grey/Red /Red"},
	{"answers in binary", "Question,A,B,Answer\nTwo?,01,10,10\nOne?,10,01,01", "10/01 01/10"},
	{"a sum that is not a total", "Question,Answer\nSky?,Blue\nSum 2+2,4\nTotal questions:,2", "Blue/ 4/"},
	{"lists under Answers, and a key under no known header", "Question,Answers,Kunci\nSky?,Red;Blue,Blue\nSea?,Teal;Red,Teal", "Blue/Red Teal/Red"},
	{"lists under Answers, and a misspelt key", "Question,Answers,Correct_Awnser\nSky?,Red;Blue,2\nSea?,Teal;Red,1", "Blue/Red Teal/Red"},
	{"answers that are lists", "Question,Answers,Level\nPrimes?,2;3;5,Low\nEvens?,2;4;6,Top", "2;3;5/ 2;4;6/"},
	{"a list with any sign", "question,answers,ans\nSky?,Red$Tan$Blue,3\nSea?,Teal$Red$Tan,1", "Blue/Red Teal/Red"},
	{"prices are not lists", "Question,Answer,Wrong answers\nTea?,$2,$5\nJam?,$3,$9", "$2/$5 $3/$9"},
	{"labels with arrows and colons", "Question,Choices,Correct\nSky?,a-> Red || b-> Blue,b\nSea?,a : Teal | b : Red,a", "Blue/Red Teal/Red"},
	{"a lone number for a header", "Question,Wrong,Right,2\nSky?,Red,Blue,0", "Blue/Red"},
	{"no header, letters in order", "Sky?,Blue,Red,A\nSea?,Teal,Pink,A\nMud?,Tan,Lime,A\nAsh?,Rose,Grey,B\nSun?,Navy,Gold,B\nIce?,Plum,White,B", "Blue/Red Teal/Pink Tan/Lime Grey/Rose Gold/Navy White/Plum"},
	{"no header, a subject, a truth and points", "Art;Cows can paint.;false;1\nFarm;Cows can moo.;true;1\nSea;Cows can swim.;true;1", "false/ true/ true/"},
	{"an option that cites others", "Question,A,B,C,Answer\nSea?,Teal,Blue,Both A and B,C\nSky?,Red,Tan,Neither (a) nor (b),C\nFat?,K,E,A and B,C\nA or B?,Red,Tan,Both A and B,C",
		"Both Teal and Blue/Teal Neither Red nor Tan/Red A and B/K Both A and B/Red"},
	{"lettered headers after another column", "Pertanyaan,Gambar,Pilihan A,Pilihan B,Pilihan C,Kunci\nSky?,null,Red,Tan,Blue,C\nSea?,null,Teal,Red,Tan,A", "Blue/Red Teal/Red"},
	{"no header, the answer again in capitals", "Sky?,Dark Red,Light Blue,LIGHTBLUE\nSea?,Deep Teal,Pale Red,DEEPTEAL", "Light Blue/Dark Red Deep Teal/Pale Red"},
	{"plus signs", "Sky?,Red,+Blue,Tan\nSea?,+Teal,Red,Tan\nMore?,-5,+5,0", "Blue/Red Teal/Red /-5"},
	{"a letter under Correction", "Question,Answer 1,Answer 2,Correction\nSky?,Red,Blue,b\nSea?,Teal,Red,a", "Blue/Red Teal/Red"},
	{"no header, numbered options", "Sky?,2,1. Red,2. Blue,3. Tan\nSea?,1,1. Teal,2. Red,3. Tan", "Blue/Red Teal/Red"},
	{"no header, a database's id", "Sky?,Blue,0f0e0d0c-0b0a-0908-0706-050403020100\nSea?,Teal,1f0e0d0c-0b0a-0908-0706-050403020100", "Blue/ Teal/"},
	{"commas, saved again with semicolons", "Question,A,B,Answer;;;\nSky?,Red,Blue,b;;;\nSea?,Teal,Red,a;;;", "Blue/Red Teal/Red"},
	{"answers that end in a semicolon", "Stop?,break;\nGo on?,continue;", "break;/ continue;/"},
	{"two tables side by side", "Question,Answer,Question,Answer\nSky?,Blue,Sea?,Teal", "Blue/ Teal/"},
	{"Dutch", "Vraag;Optie 1;Optie 2;Juiste antwoord\nLucht?;Rood;Blauw;Blauw", "Blauw/Rood"},
	{"Russian", "Вопрос;Вариант А;Вариант Б;Верный ответ\nНебо?;Алое;Синее;Б\nСнег?;Белый;Серый;А", "Синее/Алое Белый/Серый"},
	{"a Cyrillic letter among Latin ones", "Question,A,B,C,Key\nSky?,Red,Blue,Tan,В\nSea?,Teal,Red,Tan,A\nMud?,Red,Ash,Tan,C\nAsh?,Red,Grey,Tan,B", "/Red Teal/Red Tan/Red Grey/Red"},
	{"Answer over the first option, and a key", "Pregunta,Respuesta,,,Correcta\nSky?,Red,Blue,Tan,B\nSea?,Red,Tan,Teal,C", "Blue/Red Teal/Red"},
	{"Answer over the first option, and Solution", "Question,Answer,,,Solution\nSky?,Red,Blue,Tan,2\nSea?,Red,Tan,Teal,3\nMud?,Tan,Red,Ash,1", "Blue/Red Teal/Red Tan/Red"},
	{"Answer before Answer 2, and a key", "Question,Answer,Answer 2,Answer 3,Correct\nSky?,Red,Blue,Tan,Blue\nSea?,Teal,Tan,Red,Teal", "Blue/Red Teal/Tan"},
	{"Answer over the first option, and marks", "Question,Answer,,\nSky?,Red,*Blue,Tan\nSea?,*Teal,Tan,Red", "Blue/Red Teal/Tan"},
	{"a list with slashes, and a number", "Question,Choices,Key\nSky?,Red/Tan/Blue,3\nSea?,Teal/Red/Tan,1", "Blue/Red Teal/Red"},
	{"a list with hyphens", "Question,Answers,Right answer\nSky?,Red-Tan-Blue,Blue\nSea?,Teal-Red-Tan,Teal", "Blue/Red Teal/Red"},
	{"a list with bare letters", "Question,Answer,Options\nSky?,Blue,A Red|B Blue|C Tan\nSea?,Teal,A Teal|B Red|C Tan", "Blue/Red Teal/Red"},
	{"Right and Wrong before each option", "Question,Answer\nSky?,\"Wrong:Red, dark,Right:Blue\"\nSea?,\"Right:Teal,Wrong:Red\"", "Blue/Red, dark Teal/Red"},
	{"true and false after each option", "Sky?,a)Red(falsch),b)Blue(wahr)\nSea?,a)Teal(wahr),b)Red(falsch)", "Blue/Red Teal/Red"},
	{"one label with no space", "Question,Answer\nFar? A: 1 km B:2 km C: 3 km,B\nLate? A: 1:30 B: 2:30,A", "2 km/1 km 1:30/2:30"},
	{"a label left on an open answer", "Question,Answer\nSky?,C ) Blue\nWho?,C. Darwin", "Blue/ C. Darwin/"},
	{"flags after all the options", "Sky?,Red,Blue,Tan,0,1,0\nSea?,Teal,Red,Tan,1,0,0\nMud?,Red,Ash,Tan,0,0,1", "Blue/Red Teal/Red Tan/Red"},
	{"the question again, with its answer", "Peru's capital is ___,Peru's capital is Lima,Lima\nSnow is ___ here,Snow is white here,white", "Lima/ white/"},
	{"the question again, spaced out", "Which is red?,W h i c h is red ?,Mars\nWhich is hot?,W h i c h is hot ?,Venus", "Mars/ Venus/"},
	{"an unknown language, and a category last", "Kysymys,Vastaus,Aihe\nSky?,Blue,Air\nFog?,Grey,Air\nSea?,Teal,Water\nIce?,White,Water\nSun?,Gold,Air", "Blue/ Grey/ Teal/ White/ Gold/"},
	{"a stray 5", "Sky?,Red,Tan,Blue,Ash,3\nSea?,Teal,Red,Tan,Ash,1\nSun?,Red,Tan,Ash,Gold,5\nMud?,Red,Tan,Ash,Pink,2\nIce?,Red,Tan,Ash,White,4", "Blue/Red Teal/Red /Red Tan/Red White/Red"},
	{"a comma lost after ?. and a row two cells short", "Question,Answer,Wrong 1,Wrong 2,Wrong 3\nSky?,Blue,Red,Tan,Ash\nSea?.Teal,Red,Tan,Ash\nMud?Tan,Red,Ash\nIce?,White,Red,Tan,Ash\nSun?,Gold,Red,Tan,Ash", "Blue/Red /Tan /Ash White/Red Gold/Red"},
	{"open answers and keys in two columns", "Question,Key,Answer,A,B\nWho?,Ann,,,\nSky?,,Blue,Red,Blue", "Ann/ Blue/Red"},
	{"statements in rounds", "Question,Answer\nIt flows through Cairo,Nile\nIt flows through Rome,Po\nIt is in Spain,Ebro\n\nIt is in Peru,Lima\nIt is in Chile,Arica\nIt is in Cuba,Havana", "Nile/ Po/ Ebro/ Lima/ Arica/ Havana/"},
	{"a place, its text and a reason", "Sky?,Red,Blue,Tan,B) Blue: light scatters\nSea?,Teal,Red,Tan,A) Teal: it is deep", "Blue/Red Teal/Red"},
	{"a place, a comma and its text", "Question;Options;Answer\nLegs?;A) 6,B) 8;B,8\nSea?;A) Teal,B) Red;A,Teal\nMud?;A) Red,B) Tan;A,Tan", "8/6 Teal/Red /Red"},
	{"an option with a remark in brackets", "Question,A,B,Answer\nSky?,Red,Blue,Blue (by day)\nSea?,Teal,Red,Teal", "Blue/Red Teal/Red"},
	{"whole lines in one column", "\"Question,Answer\"\n\"Sky?,Blue\"\n\"Sea?,\"\"Teal, dark\"\"\"", "Blue/ Teal, dark/"},
	{"Polish", "Pytanie;Odpowiedź A;Odpowiedź B;Prawidłowa odp\nNiebo?;Szare;Modre;B", "Modre/Szare"},
	{"options numbered in words", "pregunta,opcionDos,opcionUno,correcta\n¿Cielo?,Azul,Rojo,B", "Azul/Rojo"},
	{"marks in words", "Sky?,Red,✓ Blue (right answer)\nSea?,[x] Teal,Red - bad\nSlope?,*f(x),Red", "Blue/Red Teal/Red - bad f(x)/Red"},
	{"a list with double bars, and one with a gap", "Question,Options,Key\nSky?,Red||Blue,B\nSea?,Red||Teal|Tan,C", "Blue/Red Teal/Red"},
	{"letters, and a list in the few open rows", "Sky?,Red,Blue,Tan,B\nSea?,Teal,Red,Tan,A\nMud?,Red,Ash,Tan,C\nAsh?,Red,Grey,Tan,B\nWho?,,,,Ann,Ann|Anna", "Blue/Red Teal/Red Tan/Red Grey/Red /"},
	{"empty places in a list", "question;choices;answer\nSky?;['Blue', None, 'Red'];Blue\nMoons?;['Two', 'None'];Two\nLegs?;[Six, None];Six", "Blue/Red Two/None Six/None"},
	{"labelled lines out of order", "Question,Answer\n\"Sky?\na) Red\nc) Blue\nb) Tan\",C\n\"Sea?\na) Teal\nb) Red\",A", "Blue/Red Teal/Red"},
	{"numbers inside labelled options", "Question,Answer\n\"Score? a) Red (3), Tan (2) b) Red (1), Tan (3)\",B\n\"Law?\na) Rule 1.\nb) Rule 3.\nc) None\",B",
		"Red (1), Tan (3)/Red (3), Tan (2) Rule 3./Rule 1."},
	{"a list inside an option", "Question,Answer\n\"How?\na) In steps: 1. Mix 2. Bake\nb) Raw\",B\nSea? a) Teal b) Red,A", "Raw/In steps: 1. Mix 2. Bake Teal/Red"},
	{"true or false, and a reason", "Cows can fly at night,false,They have no wings at all\nOwls can fly at night,true,Right\nCod live in the sea,true,They need its salt water", "false/ true/ true/"},
	{"one question for several recordings", "Question,Answer,File\nWhat plays?,Harp,a.mp3\nWhat plays?,Drum,b.mp3\nWhat plays?,Horn,c.mp3", "Harp/ Drum/ Horn/"},
	{"row numbers after Answers", "Questions,Answers,\nSky?,Blue,1\nSea?,Teal,2\nMud?,Tan,3\nAsh?,Grey,4\nIce?,White,5\nInk?,Black,6", "Blue/ Teal/ Tan/ Grey/ White/ Black/"},
	{"labels with a hyphen", "Question,A,B,Key\nSky?,A-Red,B-Blue,B\nWar?,A-1914,B-1920,A", "Blue/Red 1914/1920"},
	{"one label lost", "Question,A,B,C,Key\nSky?,a) Red,b) Blue,c) Tan,B\nSea?,a) Teal,b) Red,c) Ash,A\nLegs?,2 legs,b) Six,c) Ten,B", "Blue/Red Teal/Red Six/2 legs"},
	{"T and F among numbers", "Question,Correct,Choice 1,Choice 2\nSky?,2,Red,Blue\nSea?,1,Teal,Red\nMud?,2,Red,Tan\nCows fly,F\nOwls fly,T", "Blue/Red Teal/Red Tan/Red F/ T/"},
	{"a hyphen among signs", "Question,A,B,C,Key\nLess?,+,-,/,-\nMore?,+,-,/,+\nShare?,+,-,/,/", "-/+ +/- //+"},
	{"a word and then its definition", "Nile,It flows through Cairo\nTiber,It flows through Rome", "Nile/ Tiber/"},
	{"a row that could pass for a header", "Question,Option 1,Option 2,Key\nQuestion: The sky is,Red,Blue,2\nQuestion: Gas fires are of class,C,D,1\nQuestion: The sea is,Teal,Red,1", "Blue/Red C/D Teal/Red"},
	{"whole lines, of which one is empty", "\"Question,Answer\"\n\"Sky?,Blue\"\n\"\"\"\"\",\"\"\"\"\"\n\"Sea?,Teal\"", "Blue/ Teal/"},
	{"a link in a few rows", "Sky?,Blue\nSea?,Teal,https://example.com/sea\nMud?,Tan", "Blue/ Teal/ Tan/"},
	{"a letter that other options use", "Question,A,B,C,Key\nForce?,Mass times B,The square of B and I,B only,C", "B only/Mass times B"},
	{"the answer among its options in one row", "Question,Option 1,Option 2,Right answer\nSky?,Blue,Red,Blue\nSea?,Red,Tan,Teal\nMud?,Red,Ash,Tan\nAsh?,Red,Tan,Grey\nIce?,Red,Tan,White",
		"Blue/Red Teal/Red Tan/Red Grey/Red White/Red"},
	{"entities", "Question,Answer\nCopy?,cut&copy &amp;quot;&eacute;", "cut&copy \"é/"},
}

func TestShapes(t *testing.T) {
	for _, c := range sheets {
		t.Run(c.name, func(t *testing.T) {
			check(t, join(mustRead(t, "a.csv", []byte(c.text), Options{Game: trivia}), "answer", "wrong 1"), c.want)
		})
	}
}

// doubts are sheets that must stop the import, with one of the ways out that it
// must offer and the answers that this gives.
var doubts = []struct{ name, text, flags, want string }{
	{"no key and no header", "What is the sky?,Blue,Red,Tan\nWhat is the sea?,Teal,Red,Pink", "--map answer-text=B --map wrong=C-D", "Blue Teal"},
	{"joined options and no key", "Question,Answer\n" + strings.Repeat("Sky?,\"Red,Blue,Tan,Ash\"\nSea?,\"Teal,Red,Tan,Ash\"\n", 3), "--map answer-text=B", strings.Repeat("Red,Blue,Tan,Ash Teal,Red,Tan,Ash ", 2) + "Red,Blue,Tan,Ash Teal,Red,Tan,Ash"},
	{"options, and then columns of dashes", "What is the sky?,Blue,Red,Tan,,-,-,pick\nWhat is the sea?,Teal,Red,Pink,,-,-,type\nWhat is mud?,Tan,Ash,Red,,-,-,pick", "--map answer-text=B --map wrong=C-D", "Blue Teal Tan"},
	{"no key", "Question,Answer 1,Answer 2\nSky?,Red,Blue\nSea?,Red,Teal", "--map answer-text=C --map wrong=B", "Blue Teal"},
	{"a level that looks like a key", "Pregunta,A,B,C,Nivel\nSky?,Red,Blue,Tan,A\nSea?,Red,Tan,Teal,C", "", ""},
	{"0 for a row with other options", "Question;Options;Answer\nSky?;Red,Tan,Blue,Ash;3\nWhy?;light,air;0\nSea?;Teal,Red,Tan,Ash;1", "--map answer-number=C", "Blue  Teal"},
	{"0 for a row of another type", "Type;Question;Options;Answer\n1;Sky?;Red,Blue,Ash;2\n2;Why?;light,air,dust;0\n1;Sea?;Teal,Red,Tan;1", "--map answer-number=D", "Blue  Teal"},
	{"prose under the one unknown header", "Question,Category,Purpose\nWho am I?,Fun,To break the ice", "--map answer-text=C", "To break the ice"},
	{"a sample row's key or level", "Question,Right,Wrong,Wrong,1\nSky?,Red,Tan,Blue,3\nSea?,Teal,Red,Ash,1", "--map answer-number=E --map option=B-D", "Blue Teal"},
	{"from 0 or from 1", "Question,A,B,C,Correct\nSky?,Red,Blue,Tan,1\nSea?,Red,Tan,Teal,2", "--map answer-index=E", "Blue Teal"},
	{"from 0 and from 1", "Question,A,B,Correct\nSky?,Blue,Red,0\nSea?,Red,Teal,2", "--map answer-number=D", " Teal"},
	{"a number or a place", "Question,A,B,C,Answer\n1+1?,2,3,1,2\n1+2?,3,1,2,3", "--map answer-text=E", "2 3"},
	{"a number or a place, with wrong options", "Question,Answer,Option 1,Option 2\n1+1?,2,5,7\n2-1?,1,4,6", "--map answer-text=B", "2 1"},
	{"a letter or a place", "Question,Option 1,Option 2,Answer\nFirst?,B,A,A\nSecond?,B,A,B", "--map answer-text=D", "A B"},
	{"a number that may be a difficulty", "What is the sky?,Blue,Red,Tan,3\nWhat is the sea?,Red,Teal,Pink,2", "--map answer=E --map option=B-D", "Tan Teal"},
	{"a column that may be a hint", "What is the sky?,Up,Red,Blue,B\nWhat is the sea?,Wet,Teal,Red,A", "", ""},
	{"an option under an odd header", "Question,Option A,Blah,Option C,Correct\nSky?,Red,Blue,Tan,B\nSea?,Teal,Red,Tan,A", "", ""},
	{"more right answers", "Question,Answer,Answer 2\nUS?,USA,America\nUK?,Britain,GB", "--map other=C", "USA Britain"},
	{"answers that may be false", "Question,Answer,Correct\nSky?,Red,FALSE\nSea?,Teal,TRUE", "--map answer=B", "Red Teal"},
	{"sometimes among the options", "Question,Answer,Option 1,Option 2\nSky?,Blue,Blue,Red\nSea?,Teal,Red,Tan", "--map wrong=C-D", "Blue Teal"},
	{"codes", "Question,Option 1,Option 2,Correct\nSky?,Crimson,Azure,ii\nSea?,Turquoise,Scarlet,i", "", ""},
	{"ticks", "Question,Right,Wrong\nSky is blue?,x,\nCows fly?,,x\nSea is wet?,x,", "", ""},
	{"swapped headers", "Question,Answer\nBlue,Sky?\nTeal,Sea?", "--map question=B --map answer=A", "Blue Teal"},
	{"options that spill", "question,options,correct\nSky?,Red,Blue,B\nSea?,Teal,Red,A", "", ""},
	{"options that cannot be told apart", "question,options,correct\nSky?,Blue Red,A\nSea?,Teal Red,A", "", ""},
	{"places in words", "Question,A,B,Correct\nSky?,Red,Blue,second\nSea?,Teal,Pink,first\nMud?,Ash,Tan,second\nCoal?,Black,Gold,first", "", ""},
	{"an option and its reason", "Question,A,B,Answer\nSky?,Red,Blue,Blue by day\nSea?,Teal,Red,Teal when calm", "", ""},
	{"a letter and its reason", "Question,A,B,Answer\nSky?,Red,Blue,B. Light scatters\nSea?,Teal,Red,A. Water absorbs", "", ""},
	{"the sheet's own letters", "Question,Option 1,Option 2,Option 3,Correct\nSky?,Red,Blue,Tan,C\nSea?,Teal,Red,Tan,B\nMud?,Red,Ash,Tan,D\nAsh?,Grey,Red,Tan,B", "", ""},
	{"clues under the header answer", "answer,question\nIt flows through Cairo,Nile\nIt flows through Rome,Tiber", "--map question=A --map answer=B", "Nile Tiber"},
	{"the answer first and points last", "Blue,Sky?,100\nTeal,Sea?,200\nTan,Mud?,100", "", ""},
	{"levels in order", "A?,a1,a2,a3,a4,1\nB?,b1,b2,b3,b4,1\nC?,c1,c2,c3,c4,2\nD?,d1,d2,d3,d4,3\nE?,e1,e2,e3,e4,4\nF?,f1,f2,f3,f4,4", "", ""},
	{"letters with no options", "Question,Answer\nSky?,B\nSea?,A\nMud?,C\nAsh?,A", "--map answer-text=B", "B A C A"},
	{"a subject after the question", "Sky?,Air,Blue\nFog?,Air,Grey\nSun?,Air,Gold\nSea?,Water,Teal\nIce?,Water,White\nMud?,Water,Tan", "--map category=B --map answer-text=C", "Blue Grey Gold Teal White Tan"},
	{"a column that never varies", "Sky?,Blue,Red,e\nSea?,Teal,Tan,e\nMud?,Tan,Pink,e", "--map answer-text=B --map wrong=C --map other=D", "Blue Teal Tan"},
	{"tags after the key", "Sky?,Red,Tan,Blue,3,air\nSea?,Teal,Tan,Red,1,water", "--map answer=E --map option=B-D --map other=F", "Blue Teal"},
	{"a listed number or a place", "question,answers,correct\nBits?,\"64,7,4,8\",4\nLanguage?,\"Java,C,Go\",3", "--map answer-number=C", "8 Go"},
	{"a column before the options", "Sky?,none,Red,Tan,Blue,C\nSea?,none,Teal,Red,Tan,A\nMud?,none,Ash,Tan,Red,B", "--map answer=F --map option=C-E --map other=B", "Blue Teal Tan"},
	{"a key first, and an option in few rows", "Sky?,2,Red,Blue\nSea?,1,Teal,Red\nMud?,3,Ash,Red,Tan\nAsh?,1,Grey,Red\nSun?,2,Red,Gold", "--map answer=B --map option=C-E", "Blue Teal Tan Grey Gold"},
	{"Answer over the first option, and no key", "Pregunta,Respuesta,,\nSky?,Blue,Red,Tan\nSea?,Teal,Red,Tan", "--map answer-text=B --map wrong=C-D", "Blue Teal"},
	{"options below, and no key", "Which is the sky?\nBlue\nRed\nWhich is the sea?\nTeal\nRed", "--map shape=options-below --map mark=first", "Blue Teal"},
	{"a title, a year and a description", "title,year,description\nMoon landing,1969,Two men walk on the Moon\nFirst flight,1903,Two men fly along a beach\nSuez,1869,Ships pass through the desert", "--map question=A --map answer-text=B", "1969 1903 1869"},
	{"each answer above its question", "Blue\nSky?\nTeal\nSea?\nTan\nMud?\nGrey\nAsh?", "", ""},
	{"a grid with answers under its questions", "Air,Sea\nSky?,Salt?\nBlue,White\nFog?,Cod?\nGrey,Brown", "", ""},
	{"yes and no after the options", "Sky?,Blue,Red,no,no\nSea?,Teal,Tan,yes,yes\nMud?,Tan,Ash,no,no", "--map answer-text=B --map wrong=C", "Blue Teal Tan"},
	{"a subject that never varies, and counts", "Sky?,Art,1,1\nSea?,Art,1,1\nMud?,Art,1,1", "", ""},
	{"a closing line from 0 or from 1", "Sky?\nRed\nBlue\nTan\nAnswer: 2\nSea?\nTeal\nRed\nAsh\nAnswer: 1", "--map answer-as=number", "Blue Teal"},
	{"flags that could pass for options", "Question,Option,Correct\n" + strings.Repeat("Which one?,0,true\n,1,false\n,2,false\n,3,false\n", 3) + "And now?,K,true\n,B,false\n,C,false\n,D,false", "", ""},
	{"one more option, or a level", "1+3?,4 *,5,0,1\n2+3?,2,5 *,4,3\n0+2?,4,0,2 *,2\n3+1?,0,4 *,2,1", "--map mark=sign --map option=B-D", "4 5 2 4"},
	{"a key that is always a place, and often an option", "Question,A,B,Answer\nFirst?,0,5,0\nNext?,3,2,0\nThen?,0,4,0\nLast?,0,2,0", "--map answer-index=D", "0 3 0 0"},
	{"a flag that says which rows are questions", "Sky?,true\nBlue,false\nThe sea is…,true\nTeal,false", "", ""},
	{"options in two languages", "Question,Option A,Option B,Frage,Option A,Option B,Key\nWhat is the sky?,Red,Blue,Wie ist der Himmel?,Rot,Blau,B\nWhat is the sea?,Teal,Red,Wie ist das Meer?,Grün,Rot,A", "--map question=D", "Blau Grün"},
	{"a key under a sample's number", "Domanda,a,b,c,2\nSky?,Red,Tan,Blue,3\nSea?,Teal,Red,Ash,1", "--map answer-number=E", "Blue Teal"},
	{"a time limit after three options", "Sky?,B,Red,Blue,Tan,20\nSea?,A,Teal,Red,Tan,20\nMud?,A,Tan,Red,Ash,20\nAsh?,A,Grey,Red,Tan,20", "--map answer=B --map option=C-E", "Blue Teal Tan Grey"},
	{"letters that are places, and options too", "First?,B,B,K,A\nNext?,B,E,A,B\nThen?,A,A,C,E\nLast?,A,K,A,B", "--map answer-letter=B --map option=C-E", "K A A K"},
	{"subjects before questions", "Air,Sky?\nAir,Fog?\nAir,Sun?\nWater,Sea?\nWater,Ice?\nAir,Hail?", "", ""},
	{"a translated question before the options", "Question,question_xx,A_fr,B_fr,Correct\nCiel ?,The sky is,Rouge,Bleu,B\nMer ?,The sea is,Verte,Rouge,A",
		"--map answer-letter=E --map option=C-D", "Bleu Verte"},
	{"a row of endless values", "Question,Answer\nSky?" + strings.Repeat(",x", 300), "", ""},
	{"a list of something else", "item,shelf\nNails,Top\nGlue,Low\nTape,Back", "--map question=A", ""},
}

func TestDoubts(t *testing.T) {
	for _, c := range doubts {
		t.Run(c.name, func(t *testing.T) {
			offered := offeredAnswers(t, "a.csv", []byte(c.text), Options{Game: trivia})
			if c.want != "" {
				if !slices.Contains(offered, c.want) {
					t.Errorf("no offer gives %q, only %q", c.want, offered)
				}
				check(t, join(mustRead(t, "a.csv", []byte(c.text), Options{Game: trivia, Map: mapsOf(c.flags)}), "answer"), c.want)
			}
		})
	}
}

// offeredAnswers expects a doubt, runs each of its offers, and returns the answers that each gives.
func offeredAnswers(t *testing.T, name string, data []byte, o Options) (answers []string) {
	t.Helper()
	p, err := Read(name, data, o)
	d, ok := errors.AsType[*Doubt](err)
	if !ok {
		t.Fatalf("no doubt: %v\n%s", err, reportOf(p))
	}
	for _, offer := range d.Offers {
		p := mustRead(t, name, data, following(o, offer))
		for _, sample := range offer.Samples {
			if !slices.ContainsFunc(rowsOf(p), func(row map[string]string) bool {
				return row["question"] == sample.Question && row["answer"] == sample.Answer
			}) {
				t.Errorf("%s does not give its sample %v", offer.Flags(), sample)
			}
		}
		answers = append(answers, join(p, "answer"))
	}
	return answers
}

func following(o Options, offer Offer) Options {
	o.Deck, o.Sheet, o.Map = cmp.Or(offer.Deck, o.Deck), cmp.Or(offer.Sheet, o.Sheet), slices.Concat(o.Map, offer.Map)
	return o
}

func reportOf(p *Plan) string {
	if p == nil {
		return ""
	}
	return strings.Join(p.Report, "\n")
}

func TestOptionsAreTakenOutOfTheQuestion(t *testing.T) {
	const text = "Question,Answer\n\"Which hold?\n1. Cows moo\n2. Cows fly\na) Only 1\nb) Only 2\",a\nSea? a) Red b) Teal,b"
	check(t, join(mustRead(t, "a.csv", []byte(text), Options{}), "question", "answer"), "Which hold?\n1. Cows moo\n2. Cows fly/Only 1 Sea?/Teal")
}

func TestNoOptionIsLeftBehind(t *testing.T) {
	check(t, join(mustRead(t, "a.csv", []byte("Sky?,2,1. Red,2. Blue,3. Tan\nSea?,1,1. Teal,2. Red,3. Ash"), Options{}), "wrong 2"), "Tan Ash")
}

func TestNothingElseJoinsTheWrongAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"Question,Right answer,Wrong answer,,\nSky?,Blue,Red,Ciel ?,Bleu\nSea?,Teal,Tan,Mer ?,Verte":            "Red/ Tan/",
		"Question,A,B,C,Key\nSky?,Red,Blue,N/A,B\nSea?,Teal,Red,N/A,A\nMud?,Tan,Red,N/A,A\nAsh?,Red,Tan,Grey,C": "Red/ Red/ Red/ Red/Tan",
		"1+3?,4 *,5,100\n2+3?,2,5 *,200\n0+2?,2 *,0,300\n3+1?,0,4 *,100":                                        "5/ 2/ 0/ 0/",
	} {
		check(t, join(mustRead(t, "a.csv", []byte(text), Options{}), "wrong 1", "wrong 2"), want)
	}
}

func TestColumnsThatMayBeWrongAnswersArePointedOut(t *testing.T) {
	const text, flags = "Question,Right answer\nSky?,Blue,Red,Tan\nSea?,Teal,Ash,Pink", "--map wrong=C-D"
	if report := reportOf(mustRead(t, "a.csv", []byte(text), Options{})); !strings.Contains(report, flags) {
		t.Errorf("the report does not offer %s:\n%s", flags, report)
	}
	check(t, join(mustRead(t, "a.csv", []byte(text), Options{Map: mapsOf(flags)}), "answer", "wrong 2"), "Blue/Tan Teal/Pink")
}

func TestAKeyWithNoHeaderIsPointedOut(t *testing.T) {
	p := mustRead(t, "a.csv", []byte("Sky?,Red,Ash,Tan,Blue,4\nSea?,Teal,Red,Tan,Pink,1"), Options{})
	if report := reportOf(p); !strings.Contains(report, "a score, add --map other=F\n"+`  row 1: "Sky?" -> "Blue"; if the first option is always right, "Red"`) {
		t.Errorf("the report does not:\n%s", report)
	}
}

func TestMap(t *testing.T) {
	const text = "Sheet of mine,2024\nClue,Topic,Then,Now,Which\nCeylon,Asia,Sri Lanka,Siam,1\nPersia,Asia,Iraq,Iran,2"
	p := mustRead(t, "a.csv", []byte(text), Options{Map: []string{"header=2", "question=a", "option=Then", "option=D", "answer=which", "notes=Topic"}})
	check(t, join(p, "question", "answer", "wrong 1", "notes", "category"), "Ceylon/Sri Lanka/Siam/Asia/ Persia/Iran/Iraq/Asia/")
	p = mustRead(t, "a.csv", []byte("Question,Answer\nPeru,Lima"), Options{Map: []string{"header=none", "question=A"}})
	check(t, join(p, "answer"), "Answer Lima")
	p = mustRead(t, "a.csv", []byte("Stage,Question,Answer\nkiosk,Sky?,Blue\n,Sea?,Teal"), Options{Deck: "individual", Map: []string{"stage==park"}})
	check(t, join(p, "stage", "answer"), "kiosk/Blue park/Teal")
}
