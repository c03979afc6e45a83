### What `starpost` prints in a terminal.

terminal-bot = Бот
terminal-edited = { $name } (правка)
terminal-private = { $name } (в личном чате)
terminal-to = Бот → { $name } (в личном чате)
terminal-pressed = { $name } нажимает «{ $label }»
terminal-picture = { "[" }картинка: { $path }]
terminal-file = { "[" }файл: { $path }]
terminal-waited = … проходит { DURATION($seconds) } …
terminal-title = Репетиция
terminal-welcome =
    Репетиционный стол. Пишите за любого участника: «Мастер: /newgame», «Маша: /help».
    Нажать кнопку: «~ press Маша: Бросок». Промотать время: «~ wait 24h». Выйти: Ctrl+D (в Windows Ctrl+Z и Enter).
terminal-no-token =
    BOT_TOKEN не задан, поэтому бот пока не запущен. Чтобы получить токен:
      1. Напишите в Telegram боту @BotFather команду /newbot и придумайте имя.
      2. Отправьте ему /setprivacy и выберите Disable, чтобы бот видел посты игроков.
      3. Запишите токен в файл .env строкой BOT_TOKEN=… и запустите снова.

    А пока — пример боя.
script-no-speaker = не понимаю строку: нужно «Имя: текст» или «~ команда»
script-unknown-line = не знаю «~ { $word }»; есть: { $known }
script-bad-line = не понимаю строку; пример: { $example }
script-no-post = у участника «{ $name }» нет поста, который можно править
script-no-button = нет кнопки с надписью «{ $label }»
script-no-field = в состоянии нет поля { $path }
script-unexpected = { $path }: ожидалось { $expected }, получилось { $found }
script-unrolled = кубы для «{ $name }» так и не брошены: { $faces }
script-not-seen = бот не сказал «{ $text }»
script-seen = бот сказал «{ $text }», а не должен был
script-unreadable = не удаётся прочитать файл (нужен текст в UTF-8): { $cause }
script-fault = ошибка в боте: { $cause }
