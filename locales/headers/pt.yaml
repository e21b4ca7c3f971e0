# en.yaml says what the keys mean.
question: pergunta perguntas questao
answer: resposta solucao
answer plural: respostas
option: opcao escolha
option plural: opcoes escolhas
right: correta correto certa certo gabarito
wrong: incorreta errada distrator
wrong plural: incorretas erradas
"true": verdadeiro
points: pontos
category vague: assunto disciplina
difficulty: dificuldade
picture: imagem
source: fonte
other: explicacao dica tempo
filler: da do
"yes": sim verdadeiro
"no": nao
asking: qual quem onde quantos
section: rodada
prose: instrucoes
tab: planilha folha
