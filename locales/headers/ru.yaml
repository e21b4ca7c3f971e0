# en.yaml says what the keys mean.
question: вопрос вопросы вопроса
question vague: задание
answer: ответ ответа решение
answer plural: ответы ответов
option: вариант варианта
option plural: варианты
right: правильный правильного правильные верный верного верные ключ
wrong: неправильный неверный
wrong plural: неправильные неверные
"true": верно правда
"false": неверно ложь
points: балл баллы очки стоимость
number: номер
category: категория
category vague: тема раздел предмет
difficulty: сложность
difficulty vague: уровень
picture: картинка изображение
source: источник
other: тип пояснение объяснение комментарий подсказка время автор дата
filler: текст
"yes": да верно правда
"no": нет неверно ложь
level: легко средне сложно
asking: что кто где когда как какой какая какое какие сколько почему назовите
total: итого всего
section: раунд тур
prose: инструкция
tab: лист
