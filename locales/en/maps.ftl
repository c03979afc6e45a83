terrain-wall = wall
terrain-pit = pit
terrain-water = water
terrain-cover = cover
terrain-clear = clear

field-resized = 🗺 The field is now { $width }×{ $height }, A1 to { $last }
terrain-laid = 🗺 { $terrain ->
        [clear] Cleared
       *[other] { CAP(TERM("terrain", $terrain)) }
    }: { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
scenery-named = 🗺 { CAP($thing) }{ $terrain ->
        [clear] {""}
       *[other] {" "}({ TERM("terrain", $terrain) })
    }: { $cells }. Posts may call it by that name.
placed = 📍 { $name }: { $cell }
displaced = 📍 { $name } is now on { $cell }: the old cell is past the edge.

refusal-not-a-cell = “{ $word }” is not a cell. Give a column's letter and a row's number, as on the map: <code>B3</code>.
refusal-cell-off-field = There is no { $cell }: the field ends at { $last }. Pick another cell: /map
refusal-cell-impassable = { $cell } is a { TERM("terrain", $terrain) }, so nobody can stand there. Pick another cell: /map
refusal-cell-taken = { $cell } is taken by { $name }. Pick another cell: /map
refusal-field-size = A side of the field is { $low } to { $high } cells. For example: <code>/field 16x10</code>
refusal-field-full = The field has no room for everyone. The GM can enlarge it: <code>/field 16x16</code>
refusal-unknown-terrain = I know no terrain “{ $word }”. Give the kind first (wall, pit, water, cover or clear), then the cells: <code>/terrain wall F3-F8</code>
refusal-terrain-without-cells = Where does the { TERM("terrain", $terrain) } go? Add the cells: <code>/terrain { TERM("terrain", $terrain) } F3-F8, H5</code>
refusal-scenery-one-kind = A name is for one thing, and here are several kinds of terrain. Name each by itself: <code>/terrain wall D5 name=pillar</code>
refusal-scenery-name-last = The cell { $word } has got into the name. The name comes last: <code>/terrain wall D5 name=pillar</code>
refusal-scenery-too-many = The field has { $limit } different names, which is the limit. One name may go to many cells.
refusal-place-whom-where = Give the names, then a cell for each: <code>/place Ian B2</code> or <code>/place Ian, Lea B2 B3</code>

stops-short = { $goal } is too far for this turn, so { $actor } will stop on { $cell }.
place-left-out = { $engaged ->
        [yes] In a melee, a turn is either a change of place or a blow.
       *[no] A running blow takes the shortest way, so its place cannot be chosen.
    } If the place matters more, declare the move alone.
no-time-for-cover = Taking cover is one more action, and none is left, so the cover gives no protection yet.
refusal-place-absent = { $thing ->
        [cover] The field has no cover, and no walls.
       *[other] The field has no { TERM("terrain", $thing) }.
    } /map shows what it has.
refusal-place-cut-off = There is no way to the { TERM("terrain", $thing) }, or no room there. Pick another place: /map
refusal-place-nobody = { HAS($name) ->
        [yes] { $name } is not
       *[no] No foe is
    } on the field. Pick a place on the map: /map
refusal-place-no-flank = There is no getting round { $target }: the cells beside and behind are taken or cut off.
refusal-place-cornered = { $name } can get no farther away. Pick another action.
refusal-place-blocked = { $name } cannot go that way: { $edge ->
        [yes] the field ends there
       *[no] it is blocked
    }. Pick another: /map
refusal-place-reached = { $name } is there already. Pick another place or another action.

step-size-field = the field's size
step-lay-terrain = the change of terrain
step-place-character = the placing
menu-field = Size the field
menu-terrain = Walls, pits, water and cover
menu-place = Put a character on a cell
usage-field = The field's width and height, up to 26: <code>/field 16x10</code>
usage-terrain =
    A kind of terrain and its cells: <code>/terrain wall F3-F8, H5</code>
    The kinds are wall, pit, water and cover. <code>C2-E4</code> is a rectangle.
    With a name for posts: <code>/terrain wall D5 name=pillar</code>
    To clear: <code>/terrain clear F5</code>, or <code>/terrain clear</code> for the whole field.
usage-place = Who goes where: <code>/place Ian B2</code>
