styles-at = { HAS($target) ->
        [yes] {" "}по { DAT($target) }
       *[no] {""}
    }{ HAS($cell) ->
        [yes] , переход на { $cell }
       *[no] {""}
    }
styles-to = { HAS($cell) ->
        [yes] {" "}на { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}к { DAT($target) }
           *[no] {" "}прочь от врагов
        }
    }

action-careful-strike = осторожный удар
action-strike-and-leap = удар с отскоком
action-flurry = множественные удары
action-single-strike = одиночный удар
action-wide-strike = широкий удар
action-killing-strike = убийственный удар
action-single-shot = одиночный выстрел
action-quick-shots = быстрые выстрелы
action-power-shot = мощный выстрел
action-far-shot = далёкий выстрел
action-moving-shot = стрельба на ходу
action-dodge = уклонение
action-parry = парирование
action-block = блок
action-walk = ходьба
action-run = бег
action-flee = бегство
action-charge = рывок
action-weak-strike = слабый удар
action-weak-block = слабый блок
action-limb-block = слабый блок конечностью
action-deed = особое действие
action-attack = атака
action-shoot = выстрел
action-defend = защита
action-fall-back = отход
action-own-attack = особая атака
action-own-guard = особая защита
action-own-move = особое движение

order-careful-strike = { action-careful-strike }{ styles-at }
order-strike-and-leap = { action-strike-and-leap }{ styles-at }
order-flurry = { $rest ->
        [yes] по { DAT($target) }
       *[no] { action-flurry }{ styles-at }
    }
order-single-strike = { action-single-strike }{ styles-at }
order-wide-strike = { $rest ->
        [yes] по { DAT($target) }
       *[no] { action-wide-strike }{ styles-at }
    }
order-killing-strike = { action-killing-strike }{ styles-at }
order-single-shot = { action-single-shot }{ styles-at }
order-quick-shots = { action-quick-shots }{ styles-at }
order-power-shot = { action-power-shot }{ styles-at }
order-far-shot = { action-far-shot }{ styles-at }
order-moving-shot = { action-moving-shot }{ styles-at }
order-dodge = { action-dodge }
order-parry = { action-parry }
order-block = { action-block }
order-walk = { action-walk }{ styles-to }
order-run = { action-run }{ styles-to }
order-flee = { action-flee }{ styles-to }
order-charge = { action-charge }{ styles-to }
order-weak-strike = { action-weak-strike }{ styles-at }
order-weak-block = { HAS($using) ->
        [yes] { action-limb-block }
       *[no] { action-weak-block }
    }
order-limb-block = { action-limb-block }
order-deed = { action-deed }{ HAS($text) ->
        [yes] {" "}«{ $text }»
       *[no] {""}
    }
order-attack = { action-attack }{ styles-at }
order-shoot = { action-shoot }{ styles-at }
order-defend = { action-defend }
order-fall-back = { action-fall-back }{ styles-to }
order-own-attack = { $rest ->
        [yes] по { DAT($target) }
       *[no] «{ $using }»{ styles-at }
    }
order-own-guard = «{ $using }»
order-own-move = «{ $using }»{ styles-to }

damage-hint = { $blows ->
        [1] {""}
       *[other] { $blows } ×{" "}
    }{ VALUE("damage", $damage) }
limb-hint = риск увечья
way-hint = { $way ->
        [ne] ↗
        [e] →
        [se] ↘
        [s] ↓
        [sw] ↙
        [w] ←
        [nw] ↖
       *[n] ↑
    }
