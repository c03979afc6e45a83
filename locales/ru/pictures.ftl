picture-terrain-wall = стена
picture-terrain-pit = яма
picture-terrain-water = вода
picture-terrain-cover = укрытие

picture-range-long = Дальняя дистанция
picture-range-medium = Средняя дистанция
picture-range-short = Ближняя дистанция

picture-aspect-bow = носом
picture-aspect-diamond = ромбом
picture-aspect-broadside = бортом
picture-aspect-reverse_diamond = обратным ромбом
picture-aspect-stern = кормой

picture-cropped = Это часть поля { $width }×{ $height }. Целиком: /map всё
