terrain-wall = стена
terrain-pit = яма
terrain-water = вода
terrain-cover = укрытие
terrain-clear = чисто

field-resized = 🗺 Поле теперь { $width }×{ $height }, от A1 до { $last }
terrain-laid = 🗺 { $terrain ->
        [clear] Расчищено
       *[other] { CAP(TERM("terrain", $terrain)) }
    }: { $cells } { $cells ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
scenery-named = 🗺 { CAP($thing) }{ $terrain ->
        [clear] {""}
       *[other] {" "}({ TERM("terrain", $terrain) })
    }: { $cells }. Это название можно писать в постах.
placed = 📍 { $name }: { $cell }
displaced = 📍 { $name } теперь на { $cell }: прежняя клетка осталась за краем поля.

refusal-not-a-cell = «{ $word }» — не клетка. Нужны латинская буква столбца и номер строки, как на карте: <code>B3</code>.
refusal-cell-off-field = Клетки { $cell } нет: поле кончается на { $last }. Выберите другую по карте: /map
refusal-cell-impassable = На { $cell } { TERM("terrain", $terrain) }, туда не встать. Выберите другую клетку: /map
refusal-cell-taken = Клетка { $cell } занята: там { $name }. Выберите другую: /map
refusal-field-size = Сторона поля — от { $low } до { $high } клеток. Например: <code>/field 16x10</code>
refusal-field-full = На поле не хватает места для всех. Мастер может увеличить его: <code>/field 16x16</code>
refusal-unknown-terrain = Не знаю местности «{ $word }». Сначала вид — стена, яма, вода, укрытие или чисто, — потом клетки: <code>/terrain стена F3-F8</code>
refusal-terrain-without-cells = Где будет { TERM("terrain", $terrain) }? Добавьте клетки: <code>/terrain { TERM("terrain", $terrain) } F3-F8, H5</code>
refusal-scenery-one-kind = Имя даётся чему-то одному, а видов местности здесь несколько. Назовите каждый отдельно: <code>/terrain стена D5 имя=колонна</code>
refusal-scenery-name-last = В имя попала клетка { $word }. Имя пишется последним: <code>/terrain стена D5 имя=колонна</code>
refusal-scenery-too-many = На поле уже { $limit } разных названий, это предел. Одно название можно дать многим клеткам.
refusal-place-whom-where = Сначала имена, потом по клетке на каждого: <code>/place Ян B2</code> или <code>/place Ян, Лея B2 B3</code>

stops-short = За этот ход до { $goal } не добраться: { $actor } остановится на { $cell }.
place-left-out = { $engaged ->
        [yes] В ближнем бою за ход можно либо сменить место, либо ударить.
       *[no] Удар с разбега идёт кратчайшим путём, и место в нём не выбирают.
    } Если место важнее, заявите одно движение, без удара.
no-time-for-cover = Чтобы укрыться, нужно ещё одно действие, а их не осталось: защиты укрытие пока не даст.
refusal-place-absent = { $thing ->
        [cover] Укрытий на поле нет, стен тоже.
       *[other] На поле нет того, что названо: { TERM("terrain", $thing) }.
    } Что на нём есть, покажет /map
refusal-place-cut-off = Туда ({ TERM("terrain", $thing) }) не пройти: путь перекрыт или всё занято. Выберите другое место: /map
refusal-place-nobody = { HAS($name) ->
        [yes] { GEN($name) }
       *[no] Противников
    } нет на поле. Выберите место по карте: /map
refusal-place-no-flank = { CAP(ACC($target)) } не обойти: сбоку и сзади нет свободного места, или туда не пройти.
refusal-place-cornered = Отойти дальше { DAT($name) } некуда. Выберите другое действие.
refusal-place-blocked = В ту сторону { DAT($name) } не пройти: { $edge ->
        [yes] там край поля
       *[no] путь перекрыт
    }. Выберите другую по карте: /map
refusal-place-reached = { $name } уже там. Выберите другое место или другое действие.

step-size-field = размер поля
step-lay-terrain = правка местности
step-place-character = расстановка
menu-field = Размер поля
menu-terrain = Стены, ямы, вода и укрытия
menu-place = Поставить персонажа на клетку
usage-field = Ширина и высота поля, до 26: <code>/field 16x10</code>
usage-terrain =
    Вид местности и клетки: <code>/terrain стена F3-F8, H5</code>
    Виды: стена, яма, вода, укрытие. <code>C2-E4</code> — прямоугольник.
    С названием для постов: <code>/terrain стена D5 имя=колонна</code>
    Расчистить: <code>/terrain чисто F5</code>, всё поле — <code>/terrain чисто</code>
usage-place = Кого и куда: <code>/place Ян B2</code>
