# What the bot asks when a post is unclear. The likely readings stand below as buttons.
question-target = { $actor }, кто цель?
question-unknown-name = { $actor }, не нахожу здесь никого по имени «{ $word }». Кто цель?
question-wrong-side = { $actor }, { $word } не подходит для этого действия. Кто цель?
question-condition = { $actor }, заявку с условием записать не могу: выберите одно. До конца раунда выбор можно поменять.
question-choice = { $actor }, в посте несколько вариантов. Какой записать?
question-spend = { $actor }, на что потратить успехи?
question-split = { $actor }, как поделить успехи?
question-modifier = { $actor }, «{ $word }» — для какого действия?
question-alone = { $actor }, взять с собой { ACC($word) } так не выйдет: это действие только за себя. Записать его?
question-guess = { $actor }, это заявка?
question-unclear = { $actor }, похоже, вы передумали. Записать ли заявку?
question-which = { $actor }, не уверен, что понял. Какой ход записать?

left-out = Не записано: «{ $words }». Если это тоже заявка, измените ход.
