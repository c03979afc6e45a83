## /export

menu-export = Летопись кампании: страница и JSON
chronicle-page-caption = 📜 Летопись кампании: откройте файл в браузере. Текст для форума: <code>/export форум</code>.{ $complete ->
    [yes] {" "}В ней есть всё тайное, так что не пересылайте её игрокам.
   *[no] {""}
}
chronicle-data-caption =
    Та же летопись для архива и проверки кубов: <code>starpost verify файл</code>.
    Контрольная сумма: <code>{ $fingerprint }</code>
chronicle-forum-caption = 📜 Летопись в BBCode: скопируйте текст из файла на форум.{ $complete ->
    [yes] {" "}В ней есть всё тайное, так что для игроков запросите её в группе.
   *[no] {""}
}
refusal-unknown-export = Летописи вида «{ $word }» нет. /export пришлёт страницу и JSON, а <code>/export форум</code> — текст в BBCode.
chronicle-part-caption = Часть { $part } из { $parts }.

## The page

chronicle-title = Летопись кампании
chronicle-date-format = %d.%m.%Y
chronicle-about =
    { TERM("system", $system) } · { $first } — { $last }
    { $posts } { $posts ->
        [one] пост
        [few] поста
       *[many] постов
    } · { chronicle-rounds }
chronicle-rounds = { $rounds }{"\u00A0"}{ $rounds ->
    [one] раунд
    [few] раунда
   *[many] раундов
}
chronicle-secrets = 🔒 Экземпляр мастера: в нём есть тайное. Для игроков запросите /export в группе.
chronicle-prologue = Начало
chronicle-fight = Бой { $number }
chronicle-lull = После боя { $number }
chronicle-cast = { $names } · { chronicle-rounds }
chronicle-round = Раунд { $round }
chronicle-chart = ХП в конце каждого раунда
chronicle-strip = { $name }, ХП по раундам: { $values }
chronicle-dice = Кубы и расчёт
chronicle-undone = ↩️ Отменено мастером
chronicle-jump = Перейти к раунду
chronicle-part = Часть { $part }
chronicle-continued = { $heading } (продолжение)
chronicle-switch = Показать механику
chronicle-results = Итоги раунда
chronicle-up = наверх
chronicle-foot = Записал Starpost. Часовой пояс: { VALUE("timezone", $timezone) }.

## starpost verify

verify-proved = { $number ->
    [0] Ни один куб не проверен. В файле нет бросков, сделанных с уже раскрытым ключом.
   *[other] Кубов пересчитано: { $number }. Все грани сошлись с раскрытыми ключами, а ключи — со своими отпечатками.
}
verify-unrevealed = Не проверено кубов: { $number }, их ключ ещё не раскрыт. Он раскроется в конце боя или по команде /reveal; после этого повторите /export.
verify-rehearsed = Не проверено кубов: { $number }, их грани задал сценарий репетиции.
verify-undated = Кубов, проверенных не до конца: { $number }. Грани верны, но впервые они брошены тайно, и по этому файлу не видно, что это было до раскрытия ключа.
verify-incomplete = Это открытая летопись: тайных бросков в ней нет, и они не проверены.
verify-compare = Остаётся сверить с чатом контрольную сумму под файлом и отпечатки ключей, которые бот объявлял перед бросками:
verify-fingerprint = {"  "}сумма     { $fingerprint }
verify-seal = {"  "}отпечаток { $seal }{ $revealed ->
    [yes] {""}
   *[no] {" "}(ключ не раскрыт)
}
verify-wrong-faces = Запись { $entry }, { $who }: в файле грани { $faces }, а ключ даёт { $right }.
verify-unsealed = Запись { $entry }, { $who }: перед броском не объявлен отпечаток его ключа.
verify-stale-secret = Запись { $entry }, { $who }: новый бросок сделан с уже раскрытым ключом.
verify-wrong-secret = Запись { $entry }: раскрытый ключ не сходится со своим отпечатком.
verify-sealed-twice = Запись { $entry }: такой отпечаток ключа или его номер уже были.
verify-altered-entry = Запись { $entry } изменена после выгрузки: её контрольная сумма не сходится.
verify-altered-file = Файл изменён после выгрузки: его контрольная сумма не сходится.
verify-failed = ПРОВЕРКА НЕ ПРОЙДЕНА. Расхождений: { $number }.
verify-no-file = Не удалось открыть { $path }: { $cause }.
verify-no-archive = { $path } — не летопись Starpost или она повреждена. Нужен файл .json, который присылает /export.
verify-newer = { $path } записан более новой версией Starpost. Обновите её и повторите.
verify-foreign-part = Часть { $part } не продолжает предыдущую: она из другой выгрузки, или одну из них подменили.
verify-part-missing = { $path } — часть летописи, а части { $part } рядом нет. Положите все части в одну папку, не меняя их имён.
