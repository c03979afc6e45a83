menu-encounter = Готовая схватка: расставить или сохранить
usage-encounter =
    /encounter покажет готовые схватки, <code>/encounter Засада</code> расставит одну.
    Сохранить нынешних врагов и поле: <code>/encounter сохранить Засада</code>
step-set-out-encounter = расстановка схватки
step-save-encounter = сохранение схватки
button-start-fight = ⚔️ Начать бой
pack-about-encounter =
    Готовые бои: /encounter Засада. Враги пишутся так: враги = ["Волк x2", "Вожак хп=20", "Медведь резерв=да"]
    Только в играх с картой: поле = "16x10", местность = ["вода A1-C2", "стена D5 имя=колонна"],
    места = ["Волк K3 K5", "Вожак L6", "отряд B5 B6"]

encounters-listed =
    { HAS($word) ->
        [yes] Схватки с названием «{ $word }» нет.{" "}
       *[no] {""}
    }{ $number ->
        [0] Готовых схваток пока нет. Их описывают в наборе, в разделе <code>{"["}схватки.Засада]</code>: образец пришлёт /pack.
       *[other] Какую схватку расставить?
    }{ $more ->
        [0] {""}
       *[other] {" "}На кнопки не поместилось ещё { $more }: напишите название или его часть.
    }{ $private ->
        [yes] {""}
       *[no] {" "}Тайные схватки показываю только в личном чате.
    }
    Сохранить нынешних врагов и поле: <code>/encounter сохранить Название</code>
encounter-opened = 🎬 Схватка <b>«{ $name }»</b>
encounter-told = <i>{ $text }</i>
encounter-ready = Всё готово. Начать бой — /fight, убрать расстановку — /undo.
encounter-saved = 💾 Схватка «{ $name }» { $replaced ->
        [yes] заменена нынешней
       *[no] сохранена
    }{ HAS($enemies) ->
        [yes] , врагов в ней: { $enemies }
       *[no] {""}
    }. { $secret ->
        [yes] Видна она только мастерам.{" "}
       *[no] {""}
    }Расставить снова: <code>/encounter { $name }</code>
ground-laid = 🗺 Поле { $width }×{ $height }{ HAS($things) ->
        [yes] , на нём { $things }
       *[no] {""}
    }
stands-at = { $name } — { $cell }
places-taken = 📍 { $places }
places-lost = 📍 Прежние места заняты или исчезли, новые найду сам: { $names }.
place-unused = 📍 За столом нет никого по имени «{ $name }», это место осталось пустым.
enemies-remain = В бой вступят и те, кто уже был за столом: { $names }. Убрать лишних — /kick.

refusal-encounter-no-enemies = В схватке нет врагов. Добавьте строку <code>враги = ["Волк x2", "Вожак"]</code>.
refusal-encounter-unknown-enemy = Врага «{ $word }» нет в библиотеке. Опишите его в разделе <code>{"["}враги.{ $word }]</code> или прямо здесь: <code>"Волк x2 хп=5"</code>. Клетки пишутся отдельно, в строке <code>места</code>.
refusal-encounter-no-map = В этой игре нет карты, поэтому у схватки не бывает поля, местности и мест. Уберите эту строку.
refusal-encounter-place-shape = Не понимаю места «{ $word }». Сначала имя, потом клетки: <code>места = ["Волк K3 K5", "отряд B5 B6"]</code>.
refusal-encounter-whose-place = «{ $word }» нет ни среди врагов этой схватки, ни за столом. Места игроков можно задать без имён: <code>"отряд B5 B6"</code>.
refusal-encounter-cell-twice = Клетка { $cell } названа дважды, а помещается на ней один.
refusal-encounter-spare-cells = «{ $name }»: клеток больше, чем бойцов с таким именем (их { $number }).
refusal-encounter-in-fight = У схватки «{ $name }» своё поле, а бой уже идёт. Сначала закончите его: /endfight. Подкрепление вызывает /enemy или схватка без поля и местности.
refusal-encounter-name-taken = { $name } уже за столом: возможно, схватка уже расставлена. Начните бой (/fight) или уберите тёзку: <code>/kick { $name }</code>
refusal-encounter-secret-reason = Не получилось, а причина выдала бы тайну. Повторите команду в личном чате с ботом, там объясню.
refusal-encounter-needs-name = Как назвать схватку? Например: <code>/encounter сохранить Засада</code>
refusal-encounter-nothing-to-save = Сохранять нечего: за столом нет врагов. Сначала добавьте их: <code>/enemy Волк x2</code>
