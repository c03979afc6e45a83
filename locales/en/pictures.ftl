picture-terrain-wall = wall
picture-terrain-pit = pit
picture-terrain-water = water
picture-terrain-cover = cover

picture-range-long = Long range
picture-range-medium = Medium range
picture-range-short = Short range

picture-aspect-bow = bow on
picture-aspect-diamond = diamond
picture-aspect-broadside = broadside
picture-aspect-reverse_diamond = reverse diamond
picture-aspect-stern = stern on

picture-cropped = A part of the { $width }×{ $height } field. For the whole: /map all
