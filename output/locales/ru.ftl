### h5rmg по-русски. Перевод написан языковой моделью, и носитель языка его не вычитывал.
### h5rmg in Russian. The translation is model-written, and no native speaker has reviewed it.

## The library

## Marks, numbers and lists

-open-quote = «
-close-quote = »
decimal-point = ,
list-and = { $others } и { $last }
tile = ({ $x }, { $y }){ $is_underground ->
        [yes] { " " }под землёй
       *[no] { "" }
    }

## Choices

artifact-class-minor = малый
artifact-class-major = великий
artifact-class-relic = реликвия
artifact-class-grail = грааль
bonus-gold = золото
bonus-resource = ресурсы
bonus-artifact = артефакт
bonus-lobby = выбор в лобби
category-town = город
category-mine = шахта
category-monster = монстр
category-artifact = артефакт
category-resource = ресурс
category-chest = сундук
category-dwelling = жилище
category-stat-booster = повышение статов
    .plain = { category-stat-booster }
category-skill = навык
category-shrine = храм заклинаний
category-morale-luck = боевой дух и удача
    .plain = { category-morale-luck }
category-movement = передвижение
category-resource-generator = источник ресурсов
    .plain = { category-resource-generator }
category-bank = сокровищница
category-shop = лавка
category-scouting = разведка
category-portal = портал
category-garrison = гарнизон
category-other = прочее
colour-red = красный
colour-blue = синий
colour-green = зелёный
colour-yellow = жёлтый
colour-orange = оранжевый
colour-teal = бирюзовый
colour-purple = фиолетовый
colour-brown = коричневый
courage-always-join = всегда присоединяется
    .plain = { courage-always-join }
courage-always-fight = всегда сражается
    .plain = { courage-always-fight }
courage-can-flee-join = может сбежать или присоединиться
    .plain = { courage-can-flee-join }
difficulty-easy = Рекрут
difficulty-normal = Воин
difficulty-hard = Ветеран
difficulty-heroic = Герой
edge-kind-guarded = с охраной
edge-kind-unguarded = без охраны
edge-kind-open = без стены
edge-kind-portal = портал
edge-kind-one-way = портал в одну сторону
edge-kind-sea = берег
edge-kind-garrison = гарнизон
edge-kind-key = страж границы
edition-base = Без дополнений
    .plain = { edition-base }
    .title = игре без дополнений (base)
    .title-plain = игре без дополнений
edition-hof = Владыки Севера
    .plain = { edition-hof }
    .title = «Владыках Севера» (hof)
    .title-plain = «Владыках Севера»
edition-toe = Повелители Орды
    .plain = { edition-toe }
    .title = «Повелителях Орды» (toe)
    .title-plain = «Повелителях Орды»
edition-mmh55 = MMH5.5
    .plain = { edition-mmh55 }
    .title = MMH5.5 (mmh55)
    .title-plain = MMH5.5
faction-haven = Орден Порядка
    .plain = { faction-haven }
faction-sylvan = Лесной Союз
    .plain = { faction-sylvan }
faction-academy = Академия Волшебства
    .plain = { faction-academy }
faction-dungeon = Лига Теней
    .plain = { faction-dungeon }
faction-necropolis = Некрополис
    .plain = { faction-necropolis }
faction-inferno = Инферно
    .plain = { faction-inferno }
faction-fortress = Северные Кланы
    .plain = { faction-fortress }
faction-stronghold = Великая орда
    .plain = { faction-stronghold }
fairness-none = нет
fairness-basic = базовый
fairness-advanced = продвинутый
fairness-expert = экспертный
handicap-none = нет
handicap-mild = небольшая
handicap-strong = большая
key-colour-red = красный
key-colour-blue = синий
key-colour-green = зелёный
key-colour-yellow = жёлтый
key-colour-orange = оранжевый
key-colour-teal = бирюзовый
key-colour-purple = фиолетовый
key-colour-tan = коричневый
link-kind-passage = проход
link-kind-open = без стены
link-kind-portal = портал
link-kind-one-way = портал в одну сторону
link-kind-sea = берег
link-kind-garrison = гарнизон
link-kind-key = страж границы
monsters-weak = слабые
monsters-normal = обычные
monsters-strong = сильные
monsters-very-strong = очень сильные
    .plain = { monsters-very-strong }
monsters-hairy = жуткие
monsters-extra-hairy = кошмарные
    .plain = { monsters-extra-hairy }
monsters-omfg = запредельные
mood-friendly = дружелюбный
mood-aggressive = агрессивный
mood-hostile = враждебный
mood-wild = дикий
resources-poor = мало
resources-normal = обычно
resources-rich = много
resources-filthy-rich = очень много
    .plain = { resources-filthy-rich }
skill-novice = новичок
skill-average = средний
skill-good = хороший
skill-master = мастер
terrain-grass = трава
terrain-dirt = грязь
terrain-sand = песок
terrain-snow = снег
terrain-lava = лава
terrain-subterranean = подземелье
terrain-taiga = тайга
water-none = нет
water-coast = побережье
water-islands = острова

## The measures of fairness

measure-towns = города
    .meaning = Города на своей земле каждой стороны
measure-walk = путь
    .meaning = Очки хода до ближайшего противника и до каждого города и шахты по порядку
measure-area = площадь
    .meaning = Проходимые клетки своей земли
measure-value = ценность
    .meaning = Ценность объектов на своей земле
measure-gate = выход
    .meaning = Сила охраны на пути к противнику и на границе своей земли
measure-toll = охрана
    .meaning = Сила охраны на пути к городам и шахтам
measure-stock = состав
    .meaning = Объекты и охрана, которые есть у одной стороны и которых нет у другой
measure-prize = призы
    .meaning = Очки хода до общих реликвий и сокровищниц
measure-voyage = плавание
    .meaning = Очки хода до верфи, а морем — до ближайшего противника, реликвий и сокровищниц

## The kinds of fault. A brief gives no place or content of the map away.

fault-kind-unplayable = неиграбельно
    .brief = На этой карте нельзя играть.
fault-kind-unknown-object = неизвестный объект
    .brief = На карте есть неизвестный объект.
fault-kind-overlap = наложение
    .brief = Объекты накладываются друг на друга.
fault-kind-unreachable = недостижимо
    .brief = До чего-то нельзя добраться.
fault-kind-unpaired-portal = портал без пары
    .brief = У портала нет выхода.
fault-kind-leak = дыра
    .brief = Противники могут встретиться без боя с охраной.
fault-kind-far-ally = далёкий союзник
    .brief = До союзника добраться труднее, чем до противника.
fault-kind-idle-guard = лишняя охрана
    .brief = Охрану можно обойти, или она ничего не охраняет.
fault-kind-stealable = можно украсть
    .brief = Что-то можно забрать без боя с охраной.
fault-kind-invisible-wall = невидимая стена
    .brief = Место выглядит проходимым, но закрыто.
fault-kind-soft-wall = ненадёжная стена
    .brief = Стену закрывают только декорации.
fault-kind-towns = города
    .brief = У сторон разное число городов.
fault-kind-walk = путь
    .brief = Одной стороне идти намного дальше.
fault-kind-area = площадь
    .brief = У одной стороны намного больше земли.
fault-kind-value = ценность
    .brief = Земля одной стороны намного богаче.
fault-kind-gate = выход
    .brief = У одной стороны охрана на выходе намного слабее.
fault-kind-toll = охрана
    .brief = У одной стороны охрана городов или шахт намного слабее.
fault-kind-stock = состав
    .brief = У одной стороны есть объекты или охрана, которых нет у другой.
fault-kind-prize = призы
    .brief = Общие сокровища намного ближе к одной стороне.
fault-kind-shape = схема зон
    .brief = Зоны сторон соединены по-разному.
fault-kind-twin-objects = объекты близнецов
    .brief = В зонах-близнецах разные объекты.
fault-kind-twin-guards = охрана близнецов
    .brief = В зонах-близнецах разная охрана.
fault-kind-twin-factions = фракции близнецов
    .brief = Города или жилища-близнецы получают фракцию по-разному.
fault-kind-twin-ground = почва близнецов
    .brief = В зонах-близнецах разная почва.
fault-kind-dice = случайность
    .brief = Что-то важное оставлено на волю случая.
fault-kind-mirror = зеркало
    .brief = Стороны не совпадают клетка в клетку.
fault-kind-manifest = манифест
    .brief = Карта не соответствует тому, что о себе заявляет.
fault-kind-edition = версия игры
    .brief = Карте нужно то, чего нет в её версии игры.
fault-kind-ban = запрет
    .brief = Можно получить что-то запрещённое.
fault-kind-joiner = присоединение
    .brief = Монстры могут присоединиться к герою.
fault-kind-monster-level = уровень монстров
    .brief = Охрана не соответствует уровню монстров.
fault-kind-opening = дебют
    .brief = У игрока слишком трудное начало.
fault-kind-unwinnable = непроходимо
    .brief = Один из городов нельзя взять в разумный срок.
fault-kind-stack-ceiling = предел отряда
    .brief = Отряд вырастает больше, чем игра может сосчитать.
fault-kind-price-overflow = переполнение цены
    .brief = Цена присоединения монстров может переполниться.
fault-kind-bribe = подкуп
    .brief = Охрану прохода можно подкупить.
fault-kind-object-budget = лимит объектов
    .brief = На карте слишком много объектов для её размера.
fault-kind-head-start = преимущество
    .brief = У одного из игроков преимущество на старте.
fault-kind-unjudged = не оценить
    .brief = На карте есть то, чьё действие нельзя оценить.
fault-kind-dry-shipyard = сухая верфь
    .brief = Кораблями одной из верфей нельзя воспользоваться.
fault-kind-out-of-element = не на месте
    .brief = Морской объект стоит на суше или сухопутный в море.
fault-kind-shore-monster = монстр у воды
    .brief = Монстр стоит вплотную к воде.
fault-kind-no-land-route = нет пути по суше
    .brief = До одного из игроков можно добраться только морем или с ключом.
fault-kind-no-key = нет ключа
    .brief = Ключ от стража границы нельзя получить.
fault-kind-voyage = плавание
    .brief = Одной стороне плыть намного дальше.
fault-kind-sea = море
    .brief = Море слишком мало, недоступно или слишком быстро выводит к противнику.

## The texts inside a map. Its bytes hang on these, on the rules of the house and on the names and choices in them.

lobby-origin = Создано в h5rmg по шаблону { $template }, { $seed ->
        [none] сид скрыт
       *[some] сид { $seed }
    }.
lobby-levels = Баланс: { $mirror ->
        [yes] зеркало
       *[no] { $fairness }
    }. Монстры: { $monsters }. Ресурсов: { $resources }.
lobby-seat = Место { $number }: { $colour }{ $team ->
        [none] { "" }
       *[some] , команда { $team }
    }, { $faction ->
        [none] любая фракция
       *[some] { $faction }
    }{ $is_computer ->
        [yes] , компьютер
       *[no] { "" }
    }.
lobby-goal = Победите всех противников.

## Notes for somebody who has yet to play the map

veiled-template-changed = шаблон подогнан под эту партию
veiled-monoliths = проход, который не удалось проложить, заменён порталами
veiled-left-out = часть того, что требует шаблон, на карту не попала
veiled-cramped = на карте тесно; на большем размере будет просторнее
veiled-guard-lowered = одна из охран слабее, чем указано в шаблоне

## The library's errors

error-name = такое название карты не подходит: { $problem }
error-preset = строка { $line }: { $problem }
error-exhausted = сид { $seed } за { $attempts } { $attempts ->
        [one] попытку
        [few] попытки
       *[other] попыток
    } не дал карты, проходящей проверку ({ $reasons }); возьмите другой сид или размер побольше
    .plain = этот сид за { $attempts } { $attempts ->
            [one] попытку
            [few] попытки
           *[other] попыток
        } не дал карты, проходящей проверку; попробуйте ещё раз или возьмите размер побольше
map-name-empty = оно пустое
map-name-too-long = оно длиннее { $most } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    }
map-name-control-character = в нём есть перенос строки или другой управляющий символ
code-none = это не код карты; код начинается с H5-
code-mistyped = в коде карты опечатка, или он неполный; сверьте его с тем, что вам прислали
-way-out = возьмите тот же выпуск, что у отправителя, или попросите файл карты
code-newer-format = код карты создан в более новом выпуске h5rmg; { -way-out }
code-other-revision = код карты создан в выпуске h5rmg, который генерирует иначе (ревизия { $revision }, а у этого { $ours }); { -way-out }
code-other-map = этот выпуск h5rmg строит по коду не ту карту, что у отправителя; { -way-out }
code-needs-template = для этого кода нужен файл шаблона; попросите его у отправителя
code-other-template = код карты создан с другим файлом шаблона или с другой его версией
code-earlier = это не тот файл, что у отправителя: код создан в более раннем выпуске h5rmg (ревизия { $revision }, а у этого { $ours }), который строил по тем же настройкам, названию и сиду другую карту. Файл у всех игроков должен быть один, поэтому попросите его у отправителя или разошлите новый код { $code }
preset-too-long = пресет не может быть больше { $most } КиБ
preset-syntax = не удаётся прочитать ({ $cause }); строки пресета выглядят так: fairness = "expert"
    .plain = не удаётся прочитать; строки пресета выглядят так: fairness = "expert"
preset-empty = пресет пуст
preset-section = в пресете не бывает разделов; уберите [{ $key }]
preset-odd-value = значением `{ $key }` может быть слово, целое число, true, false или список
preset-other-version = у пресета версия { $given }, а этот выпуск h5rmg читает версию { $known }
preset-of-one-map = `{ $key }` относится к одной карте, а не к пресету; это хранится в коде карты
preset-set-twice = ключ `{ $key }` задан дважды

## A joint draw

draw-bad-name = в имени игрока должна быть буква или цифра, оно не длиннее { $most } { $most ->
        [one] символа
        [few] символов
       *[other] символов
    } и не содержит `=` и `h5rmg`
draw-no-secret = это не секрет; секрет начинается с `h5rmg secret`
draw-newer-format = строка игрока { $player } создана в более новом выпуске h5rmg; выпуск у всех должен быть один
draw-too-few = для жеребьёвки нужны заявки хотя бы двух игроков, а в тексте их { $found }; заявка начинается с `h5rmg pledge`
draw-damaged-pledge = заявка игрока { $player } искажена или обрезана; скопируйте строку целиком
draw-two-pledges = у игрока { $player } две разные заявки, а это выбор из двух карт; оставьте ту, которую все приняли до отправки секретов
draw-copied = у игроков { $player } и { $other } одна и та же заявка или секрет, то есть один скопировал у другого; начните жеребьёвку заново
draw-no-pledge = есть секрет игрока { $player }, но нет заявки; добавьте заявку, отправленную до секретов
draw-missing-secrets = не хватает { $count ->
        [1] секрета игрока
       *[other] секретов игроков
    } { $players }
draw-wrong-secret = секрет игрока { $player } не соответствует заявке; попросите прислать его ещё раз или начните жеребьёвку заново
draw-guessable = секрет игрока { $player } слишком легко угадать, и карту могли узнать заранее; начните жеребьёвку заново с секретом, который создаст h5rmg

## Settings

list-or = { $others } или { $last }
list-against = { $others } против { $last }
quoted = `{ $text }`
stack = { $creature } ×{ $count }
unknown-name = не удаётся распознать `{ $given }` ({ $what })
unknown-nearest = может быть, `{ $name }`?
unknown-with-hints = { $unknown }{ $nearest ->
        [none] { "" }
       *[some] ; { $nearest }
    }{ $choices ->
        [none] { "" }
       *[some] { " " }(варианты: { $choices })
    }
setting-no-player-count = игроков на карте может быть от { $least } до { $most }, а не `{ $given }`
setting-players = игроков на карте может быть от { $least } до { $most }, а не { $players }
setting-no-size = размера `{ $given }` нет; может быть, `{ $nearest }`? (варианты: { $sizes })
setting-no-switch = нужно true или false, а не `{ $given }`
setting-no-line-up = `{ $given }` — не состав команд; напишите, например, 2v2, 1v2 или 2v2v2
setting-no-seat = места `{ $given }` нет; места задаются числами от 1 до { $most } или цветами: { $colours }
setting-no-opponents = состав { $teams } не подходит: нужны хотя бы две команды, и в каждой хотя бы один игрок
setting-teams-too-large = в командах { $teams } { $seated } { $seated ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, а на карте их не больше { $most }
setting-teams-against-players = в командах { $teams } { $seated } { $seated ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, а не { $players }
setting-size-too-small = размер { $size } мал для { $players } игроков; нужен хотя бы { $smallest }
setting-size-too-small-for-water = размер { $size } мал для { $players } игроков с водой `{ $water }`; нужен хотя бы { $smallest }
setting-mirror-players = на зеркальной карте 2 или 4 игрока, а не { $players }: сетка точно поворачивается только на половину и на четверть оборота; ближе всего к зеркалу экспертный баланс
setting-mirror-teams = для зеркальной карты нужны равные команды, а не { $teams }
setting-mirror-fairness = у зеркальной карты баланс экспертный, а не «{ $level }»
setting-faction-not-in-edition = в версии «{ $edition }» нет фракции «{ $faction }»: её город и герои появились в { CASE($first, "title") }
setting-terrain-not-in-edition = в версии «{ $edition }» нет почвы «{ $terrain }»: её текстуры, дорога и декорации появились в { CASE($first, "title") }
setting-faction-count = для { $players } игроков нужно по одной фракции на каждого, а в списке их { $listed }
setting-terrain-count = для { $players } игроков нужно по одной почве на каждого, а в списке их { $listed }
setting-computer-beyond-seats = компьютер не может занять место { $seat }: игроков всего { $players }
setting-only-computers = компьютер не может занять все места; оставьте одно человеку
setting-template-has-sea = в шаблоне `{ $template }` есть своё море; выберите `coast`, `islands` или другой шаблон
    .plain = в шаблоне `{ $template }` есть своё море; выберите побережье, острова или другой шаблон
setting-handicap-without-computer = { $handicap } фора даётся местам, закреплённым за компьютером, а таких нет; укажите хотя бы одно в `computer`
    .plain = { $handicap } фора даётся местам, закреплённым за компьютером, а таких нет; отдайте компьютеру хотя бы одно
warning-slow-ground = { $player } вне дорог теряет { $percent_lost }% хода на почве «{ $terrain }», { $faction ->
        [none] если играет не за фракцию «{ $at_home }»
       *[some] ведь родная почва фракции «{ $faction }» — { $native }
    }
warning-native-without-faction = почву нельзя подобрать под фракцию, которую выбирают в лобби, поэтому у таких игроков будет трава; задайте фракции, чтобы получить их родные земли
warning-cramped-omfg = с запредельными монстрами на размере { $size } негде развиваться; лучше взять { $better } или больше
warning-unwritten-bonus = в версии `{ $edition }` карта не может задать стартовый бонус; всем нужно выбрать `{ $bonus }` в лобби
    .plain = в { CASE($edition, "title") } карта не может задать стартовый бонус; всем нужно выбрать `{ $bonus }` в лобби
warning-unequal-bonus = с бонусом `{ $bonus }` игроки могут получить на старте разное, несмотря на экспертный баланс
warning-allying-bonus = если в партии есть компьютер, бонус `{ $bonus }` в MMH5.5 объединяет всех людей против всех компьютеров; скрипт карты это отключает, но в игре это не проверялось, а бонус `артефакт` безопасен
warning-artifact-for-gold = бонусом будет случайный артефакт, у каждого игрока свой: из-за золота MMH5.5 может объединить всех людей против всех компьютеров

## Bans

ban-creature = нельзя запретить существ «{ $name }»: игра умеет запрещать только заклинания, артефакты, героев и объекты
ban-has-switch = «{ $name }» нельзя запретить по названию; для этого есть { $flag }
    .plain = «{ $name }» нельзя запретить по названию; для этого есть отдельный переключатель
ban-only-in-mod = нельзя запретить «{ $name }»: это есть только в версии mmh55
    .plain = нельзя запретить «{ $name }»: это есть только в MMH5.5
ban-needed = нельзя запретить «{ $name }»: { $need }
need-opening-mine = такая шахта есть на каждом старте
need-lobby-town = это любой город, фракцию которого выбирают в лобби
need-way-underground = иначе не попасть в подземелье
need-boats = на карте с водой она есть у каждого игрока
need-tear = без этого не найти Слезу Асхи
need-starting-faction = один из игроков начинает за эту фракцию
ban-everything = нельзя запретить { $list }: пустой список игра понимает как «разрешено всё», поэтому оставьте хоть что-то
every-spell = все заклинания
every-artifact = все артефакты
every-hero = всех героев
ban-portal-needed = объект `{ $id }` запрещён, но соединить `{ $from }` и `{ $to }` больше нечем; снимите запрет или выберите другой шаблон
    .plain = объект `{ $name }` запрещён, но соединить две зоны шаблона больше нечем; снимите запрет или выберите другой шаблон
ban-absent = запрет ничего не даёт, в версии «{ $edition }» этого и так нет: { $names }
ban-no-heroes = запрещены все герои фракции «{ $faction }», поэтому играющий за неё начнёт без героя
ban-few-heroes = после запретов героев фракции «{ $faction }» хватит только на { $left } { $left ->
        [one] игрока
        [few] игроков
       *[other] игроков
    }; остальные начнут без героя
ban-faction-stays = в версии «{ $edition }» нельзя убрать фракцию «{ $faction }» из случайных городов; кто её выберет или получит, начнёт без героя
ban-empty-class = не осталось артефактов класса «{ $class }», поэтому сундукам и сокровищницам, которые их дают, дать нечего

## Rules. The rules of the house and the handicap stand in a map's description too.

house-no-instant-travel = Без Астральных врат и полёта.
house-no-necromancy = Без некромантии: героев Некрополиса нельзя выбрать или нанять.
house-no-puppet-master = Без Подчинения.
house-no-joiners = Без присоединений: монстры всегда сражаются, недель существ нет.
house-banned = Запрещено: { $names }.
rule-handicap = Фора: { $handicap }. Компьютер на { $count ->
        [1] месте
       *[other] каждом из мест
    } { $numbers } получает на старте { $gifts }.
gifts-none = то же, что и остальные
gifts-mild = отстроенный город, лесопилку и рудник
gifts-strong = хорошо отстроенный город и по одной шахте каждого вида, что есть на его землях
rule-edition = Версия игры: { $edition }.
rule-monsters = Монстры: { $monsters }.
rule-mirror = Карта одинакова для всех сторон, клетка в клетку.
rule-revision = Гарантии генератора ревизии { $revision }; их меньше, чем у нынешнего.
rule-starts-only = Команды неравны по числу игроков, поэтому сравниваются только старты.
rule-strong-exit = Охрану на выходе со старта задаёт шаблон, и её Сила может быть больше { $gentle }.

## The generator's notes

no-map-passed = за { $attempts } { $attempts ->
        [one] попытку
        [few] попытки
       *[other] попыток
    } ни одна карта не прошла проверку
note-with-players = при { $players } игроках: { $note }
note-monoliths = { $zones } не удалось расположить рядом, поэтому их соединяют порталы
joined-parts = части зоны `{ $zone }`
joined-allies = зоны `{ $zone }` союзников
joined-neighbours = зоны `{ $zone }` соседей
joined-zones = зоны `{ $from }` и `{ $to }`
note-left-out = объект `{ $id }` не попал в зону `{ $zone }`: { $why }
    .plain = объект `{ $name }` не попал в зону `{ $zone }`: { $why }
omitted-not-in-catalogue = его нет в каталоге
omitted-unknown-footprint = неизвестно, какие клетки он занимает
omitted-not-for-zones = зоны не могут его требовать
omitted-ruled-out = его исключают запреты или версия игры
omitted-left-to-dice = то, что он даёт, решает случай
omitted-spells-banned = все его заклинания запрещены
omitted-no-room = не хватило места
note-template-redrawn = случайный шаблон этого сида не дал карты, поэтому взят другой
note-thinned = находок и зарослей меньше обычного: иначе объектов было бы слишком много для карты такого размера
note-allies-apart = города союзников ненамного ближе друг к другу, чем к вражеским
note-towns-near = второй город старта стоит в одном дне пути от первого; на большем размере будет просторнее
note-guard-lowered = Сила охраны между `{ $from }` и `{ $to }` снижена с { $stated } до { $lowered }, { $why }
promise-open-route = чтобы любой город можно было взять к { $week }-й неделе
promise-strongest-guard = чтобы не превысить самую сильную охрану этого уровня монстров
note-too-few = в зоне `{ $zone }` объектов вида `{ $category }` меньше, чем в шаблоне: больше не позволяют место, запреты или версия игры
note-staple-without-room = у игроков меньше обычного объектов вида `{ $category }`; на большем размере поместится больше
note-treasure-without-room = для { $percent }% выпавших сокровищ не нашлось места, и на карту они не попали

## What a language may add: the kinds of name that can be unknown, and the tags of rejected attempts

what-setting = настройка
what-fairness-level = уровень баланса
what-monster-level = уровень монстров
what-resource-level = уровень ресурсов
what-starting-bonus = стартовый бонус
what-edition = версия игры
what-faction = фракция
what-terrain = почва
what-kind-of-water = вода
what-size = размер
what-handicap = фора
what-language = язык
what-difficulty = сложность
what-skill = умение бота
what-template = шаблон
what-spell-artifact-hero-or-object = заклинание, артефакт, герой или объект
what-mine = шахта
what-building = постройка
what-object = объект
what-key = ключ
what-zone = зона
what-kind-of-zone = вид зоны
what-kind-of-link = вид связи
what-floor = этаж
what-category = категория
rejected-undecided = не решено
rejected-could-be-better = можно лучше
rejected-no-room-for-a-zone = нет места для зоны
rejected-no-room-for-a-passage = нет места для прохода
rejected-no-room-for-a-beach = нет места для берега
rejected-no-room-for-a-town = нет места для города
rejected-no-room-for-a-portal = нет места для портала
rejected-no-room-for-a-road = нет места для дороги
rejected-no-room-for-a-mine-or-building = нет места для шахты или здания
rejected-no-creature-for-a-guard = нет существа для охраны
rejected-an-object-is-missing-from-the-catalogue = в каталоге нет объекта
rejected-too-many-objects = слишком много объектов
rejected-allies-too-far-apart = союзники слишком далеко
rejected-uneven-walks = неравные пути
rejected-needs-monoliths = нужны порталы
rejected-towns-too-near = города слишком близко
rejected-needs-a-banned-portal = нужен запрещённый портал

## Archives

read-not-zip = это не ZIP-архив, или он обрезан ({ $cause })
    .plain = это не файл карты, или он обрезан
read-no-map = в нём нет карты: нет ни map-tag.xdb, ни map.xdb
    .plain = в нём нет карты
read-several-maps = в нём { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }, а открыть можно только одну
read-missing = в нём нет файла { $member }, на который ссылается карта
read-damaged = файл { $member } повреждён: { $cause }
read-utf16-xml = файл { $member } в UTF-16, а XML карты нужно сохранять в UTF-8
read-dangling-object = список объектов повреждён: одна из записей ссылается на несуществующий id
read-past-limit = превышен предел: { $limit }
read-newer-manifest = у манифеста версия { $version }, для неё нужен более новый выпуск h5rmg
read-garbled-text = файл { $member } не в UTF-16LE, как тексты игры, а в другой кодировке, например Windows-1251; нечитаемые буквы показаны как �
damage-undecodable = не читается ({ $cause })
    .plain = он не читается
damage-stated-size = его размер не совпадает с заявленным
damage-bad-xml = ошибка XML в строке { $line }: { $message }
    .plain = ошибка XML в строке { $line }
damage-no-xml = в нём нет XML
damage-xml-cut-short = его XML обрезан
damage-not-a-map = в нём описана не карта
damage-not-a-number = { $field } в { $element } — не число: { $text }
damage-names-no-file = в { $field } не указан файл
damage-not-square = указан размер { $wide } x { $high }, а это не квадрат
damage-chunk-cut-short = блок { $id } обрезан
damage-chunk-missing = нет блока { $id }
damage-chunk-not-a-number = блок { $id } — не число
damage-too-many-chunks = вложенных блоков больше { $most }
damage-plane-size = в слое { $plane } не { $side } x { $side } значений
damage-terrain-size = его размер { $wide } x { $high }, а у карты { $map } x { $map }
damage-height = одна из высот — не число
damage-no-footprint = не указаны занятые клетки
damage-footprint-too-far = { $field } уходит от объекта дальше чем на { $most } { $most ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }
limit-archive = { $most } МиБ на архив
limit-content = { $most } МиБ после распаковки
limit-unpacked = { $most } МиБ на распакованные XML и ландшафт карты
limit-text = { $most } МиБ на текст, определение или манифест
limit-members = { $most } { $most ->
        [one] файл
        [few] файла
       *[other] файлов
    } в архиве
limit-objects = { $most } { $most ->
        [one] объект
        [few] объекта
       *[other] объектов
    }
limit-elements = { $most } { $most ->
        [one] элемент
        [few] элемента
       *[other] элементов
    } XML
limit-depth = { $most } { $most ->
        [one] уровень
        [few] уровня
       *[other] уровней
    } вложенности XML
limit-value = { $most } { $most ->
        [one] байт
        [few] байта
       *[other] байт
    } на тег или значение XML
limit-size = { $most } { $most ->
        [one] клетка
        [few] клетки
       *[other] клеток
    } по стороне
limit-layers = { $most } { $most ->
        [one] слой
        [few] слоя
       *[other] слоёв
    } ландшафта
write-unwritable = такие объекты, как { $href }, можно прочитать, но не записать
write-malformed = карта составлена неверно: { $flaw }
write-packing = не удалось упаковать архив: { $cause }
write-undrawable = карту нельзя нарисовать: { $cause }
flaw-planes = у неё должен быть один или два этажа со слоями её размера
flaw-seats = игроки идут не в порядке восьми мест
flaw-town-link = привязка к городу ведёт не к городу
flaw-picture-size = картинки размером { $width } x { $height } не бывает

## An installed game

game-not-zip = { $pak } — не ZIP-архив, или он обрезан ({ $cause })
game-unreadable = { $file } (источник: { $source }): { $cause }
game-also-blocks = занимает ещё { $tiles }
game-does-not-block = не занимает { $tiles }
game-has-entrance = имеет вход в { $tiles }
game-has-no-entrance = не имеет входа в { $tiles }
game-more-tiles = и ещё { $more }

## The subjects of a verdict's sentences. A language may give them cases, which a sentence picks with CASE.

subject-player = игрок { $number } ({ $colour })
    .gen = игрока { $number } ({ $colour })
    .dat = игроку { $number } ({ $colour })
subject-team = команда игроков { $numbers }
    .gen = команды игроков { $numbers }
    .dat = команде игроков { $numbers }
subject-guard = отряд «{ $army }»
    .gen = отряда «{ $army }»
subject-artifact = артефакт «{ $name }» ({ $class })
    .gen = артефакта «{ $name }» ({ $class })
subject-object = объект «{ $name }»
    .gen = объекта «{ $name }»
subject-at = { $object } в { $tile }
    .gen = { CASE($object, "gen") } в { $tile }
subject-near = { $object } возле { CASE($player, "gen") }
    .gen = { CASE($object, "gen") } возле { CASE($player, "gen") }
subject-zone = зона в { $tile } возле { CASE($player, "gen") }
    .in = в зоне в { $tile } возле { CASE($player, "gen") }
subject-shared-zone = общая зона в { $tile }
    .in = в общей зоне в { $tile }
site-map = карта
    .gen = карты
site-slot = слот { CASE($player, "gen") }
    .gen = слота { CASE($player, "gen") }
site-object = объект в { $tile }
    .gen = объекта в { $tile }

## A verdict in one line

verdict-exceptions = , с оговоркой: { $caveats }
verdict-sound = Карта исправна
verdict-playable = Играть можно
verdict-unconfirmed = { $sound }; уровень баланса подтвердить нельзя
verdict-no-level = { $sound }, но ни один уровень баланса не выдержан
verdict-meets = { $sound }, выдержан { $level } баланс{ $exceptions }
verdict-unsound = Не проходит: карта неисправна
verdict-fails = Не проходит проверку на уровне баланса «{ $demanded }»
verdict-undecided = Не решено: часть вопросов осталась открытой

## Whom a map favours

balance-no-sides = Перевеса нет ни у кого: для сравнения нужны две стороны.
balance-even = Шансы равны
balance-uneven = Стороны неравны, но явного перевеса ни у кого нет
balance-favours = Перевес имеет { $best }
balance-player = { $colours }
balance-team = команда ({ $colours })
balance-with-reason = { $answer }: { $reason }.
balance-within = все разрывы укладываются в { $level } баланс
balance-starts-differ = стартовые условия не одинаковы
balance-differ-in = различаются { $measures }
balance-leads = { $leads }; слабейшая сторона — { $worst }{ $count ->
        [0] { "" }
        [1] ; { $equals } не в худшем положении, чем { $best }
       *[other] ; { $equals } не в худшем положении, чем { $best }
    }
balance-between-leads = ,{ " " }
balance-unsure = Это неточно: вывод может зависеть от неизвестного объекта, его размеров или охраны.
balance-not-counted = Не учтено: { $things }.
blind-own-ground = своя земля и её ценность, так как стороны не разделены охраной
    .brief = своя земля и её ценность
blind-unequal-teams = всё, кроме стартов, так как команды неравны
blind-caveats = фора, отсутствие героя или медленная почва у одного из игроков
blind-unjudged = то, что нельзя оценить, например скрипты
lead-tiny = менее чем на 1%
lead-percent = на { $percent }%
lead-start-towns = на старте { $ours } { $count ->
        [one] город
        [few] города
       *[other] городов
    } против { $theirs }
lead-start-heroes = на карте { $ours } { $count ->
        [one] герой
        [few] героя
       *[other] героев
    } против { $theirs }
lead-start-holdings = на старте { $ours } { $count ->
        [one] шахта, жилище или гарнизон
        [few] шахты, жилища или гарнизона
       *[other] шахт, жилищ или гарнизонов
    } против { $theirs }
lead-start-buildings = в городах на старте { $ours } { $count ->
        [one] уровень
        [few] уровня
       *[other] уровней
    } построек против { $theirs }
lead-start-power = Сила стартовых войск { $ours } против { $theirs }
lead-own-towns = на своей земле { $ours } { $count ->
        [one] город
        [few] города
       *[other] городов
    } против { $theirs }
lead-only-area = своей земли { $ours } { $count ->
        [one] клетка
        [few] клетки
       *[other] клеток
    } против { $theirs }
lead-area = своя земля больше { $times ->
        [none] { $more }
       *[some] в { $times } раза
    }
lead-only-worth = своя земля стоит { $ours } золота против нуля
lead-worth = своя земля богаче { $times ->
        [none] { $more }
       *[some] в { $times } раза
    }
lead-reach = можно дойти до { $ours } { $count ->
        [one] { CASE($goal, "gen") }
        [few] { CASE($goal, "gen-plural") }
       *[other] { CASE($goal, "gen-plural") }
    } против { $theirs }
lead-walk = путь до ближайших { CASE($goal, "gen-plural") } короче { $less }
lead-no-toll = у ближайших { CASE($goal, "gen-plural") } нет охраны
lead-toll = охрана на пути до { CASE($goal, "gen-plural") } слабее { $less }
lead-shared-worth = ценности общей земли ближе { $less }
lead-shared-guards = охрана общей земли дальше { $times ->
        [none] { $more }
       *[some] в { $times } раза
    }
lead-followers = общих городов и жилищ своей фракции { $ours } против { $theirs }
lead-open-borders = на границах нет охраны
lead-borders = охрана на границах слабее { $less }

## What a gap's figures are

figures-own-towns = свои города
figures-own-area = свои проходимые клетки
figures-own-worth = ценность своих объектов
figures-walk-to-enemy = очки хода до ближайшего противника
figures-power-to-enemy = Сила охраны на самом лёгком пути к противнику
figures-border-power = Сила охраны на границе своей земли
figures-route = { $unit } на пути до { CASE($goal, "gen") } № { $rank }
figures-unmatched-stock = объекты, которых другая сторона не встречает за охраной той же Силы
figures-walk-to-shipyard = очки хода до верфи
figures-crossing = очки хода до ближайшего противника морем
figures-nothing = сравнивать нечего
figures-no-own-ground = стороны не разделены охраной, поэтому своей земли ни у кого нет
unit-move-points = очки хода
unit-power = Сила охраны
unit-threat = угроза для армии героя
unit-gold = цена в золоте
goal-town = город
    .plural = города
    .gen = города
    .gen-plural = городов
goal-mine = шахта
    .plural = шахты
    .gen = шахты
    .gen-plural = шахт
goal-shared-relic = общая реликвия
    .plural = общие реликвии
    .gen = общей реликвии
    .gen-plural = общих реликвий
goal-shared-bank = общая сокровищница
    .plural = общие сокровищницы
    .gen = общей сокровищницы
    .gen-plural = общих сокровищниц
goal-overseas-relic = заморская реликвия
    .plural = заморские реликвии
    .gen = заморской реликвии
    .gen-plural = заморских реликвий
goal-overseas-bank = заморская сокровищница
    .plural = заморские сокровищницы
    .gen = заморской сокровищницы
    .gen-plural = заморских сокровищниц

## Faults of soundness, and questions left open

unsound-planes = ландшафт не соответствует размеру карты
unsound-too-few-sides = город или герой на старте есть меньше чем у двух сторон
unsound-no-footprint = неизвестно, какие клетки занимает объект в { $tile }: { $href }
unsound-overlap = { $object } накладывается на другой объект в { $tile }
unsound-shared-entrance = { $object } делит вход с другим объектом в { $tile }
unsound-cut-off = { $player } не может добраться до { CASE($object, "gen") }
unsound-no-exit = у { CASE($portal, "gen") } нет выхода
unsound-leak = { $player } доходит до { CASE($enemy, "gen") } без боя, через { $tile }
unsound-far-ally = { CASE($player, "dat") } нужно пробить охрану Силой { $to_ally }, чтобы дойти до союзника, { CASE($ally, "gen") } в { $tile }, и лишь { $to_enemy } — до противника, { CASE($enemy, "gen") }
unsound-idle-guard = { $guard } можно обойти, или он ничего не охраняет
unsound-theft = { $object } можно использовать, не побеждая { $guard }
unsound-invisible-wall = клетка { $tile } закрыта, но никакие декорации этого не показывают
unsound-soft-wall = стену в { $tile } закрывают только декорации; слой проходимости под ними открыт
unsound-dry-launch = { $yard } спускает корабли на сушу или на закрытую клетку { $tile }
unsound-no-quay = { $yard } спускает корабли в { $tile }, где герою на них не сесть
unsound-aground = { $object } должен быть на открытой воде, а стоит не на ней
unsound-adrift = { $object } должен быть на суше, а стоит в воде
unsound-shore-monster = { $guard } стоит вплотную к судоходной воде
unsound-no-land-route = { $player } может добраться до { CASE($other, "gen") } в { $tile } только морем или через стража границы
unsound-no-tent = { $gate } нельзя открыть: для этого нужен { $colour } шатёр, а его на карте нет
unsound-locked-tent = { $player } может добраться до { CASE($tent, "gen") } только через стража границы, ключ от которого не получить
open-scenery = Декораций неизвестного размера: { $count }. Вместо них взят слой проходимости, поэтому уровень баланса подтвердить нельзя.
open-objects = Неизвестных объектов: { $count }. Всё, что может от них зависеть, помечено как неточное, и уровень баланса подтвердить нельзя.
open-rough = Объектов, размер которых известен приблизительно: { $count }. Всё, что от них зависит, помечено как неточное.
open-shared-ground = Противники встречаются без боя с охраной, поэтому их земли не разграничить, и уровень баланса подтвердить нельзя.
open-armies = Случайных армий и армий с неизвестными существами: { $count }. Их Сила оценена приблизительно, поэтому уровень баланса подтвердить нельзя.
open-unjudged = Видов скриптов, полей и файлов, которые нельзя оценить: { $count }. Уровень баланса подтвердить нельзя.
open-twins = Граф зон слишком велик, чтобы искать в нём близнецов.

## Faults of fairness, and what the game rolls

unfair-gap = { $about }: { $odd }; { $other }; { $excess ->
        [none] различия не допускаются
       *[some] { $excess }
    }
unfair-standing = { $figure ->
        [none] нет пути
       *[some] { $figure }
    } у { CASE($side, "gen") }, { $goal ->
        [none] старт в { $start }
       *[some] { $goal }
    }
unfair-excess = разрыв { $gap }% при допустимых { $limit }%
unfair-shape = { $side } видит не тот же граф зон, что { $first }: у зоны в { $tile } нет близнеца
unfair-dice = { $object } оставлен на волю случая
unfair-creature-weeks = включены недели существ, а они разбрасывают по карте новые отряды
unfair-open-bonus = стартовый бонус { CASE($player, "gen") } не закреплён таким же, как у всех
unfair-cannot-turn = клетка в клетку поворачивается только карта с двумя или четырьмя равными сторонами
unfair-ground = земля в { $tile } не такая, как в { $turned }
unfair-no-copy = у { CASE($object, "gen") } нет копии в { $turned }
roll-scroll-spells = заклинания свитков и палочек
roll-amounts = содержимое кучек и сундуков
roll-shrine-spells = заклинания храмов
roll-monster-numbers = численность монстров
roll-banks = охрана и награды сокровищниц
roll-guilds-and-taverns = заклинания гильдий и герои таверн в городах
roll-factions = фракции нейтральных городов и жилищ
roll-joining = присоединение и бегство монстров
roll-creature-weeks = недели существ
roll-bonuses = стартовые бонусы
roll-gold-bonuses = бонусное золото, от 500 до 1000 на игрока
small-roll-dwarven-warren = ресурсы заповедников гномов
small-roll-fountain-of-fortune = удача от фонтанов
small-roll-mystical-garden = дары садов
small-roll-tavern = герои таверн
small-roll-tree-of-knowledge = цены у Старейших Силанны
small-roll-windmill = ресурсы ветряных мельниц

## How twins differ

twins-uneven = { CASE($place, "in") } { $count } шт. { $like }, и поровну они не делятся{ $ways ->
        [none] { "" }
       *[some] : { $ways }
    }
twins-ways = { $rich } ближе всех к { $more } из них, а { $poor } — к { $fewer }
twins-miscount = { CASE($place, "in") } { $has } шт. { $like }; { CASE($twin, "in") } — { $wanted }
twins-apart = { $unit }: { $odd }; { $other }; близнецы могут различаться на { $most }%
twins-no-category = { CASE($zone, "in") } нет объекта вида «{ $category }», а у её близнеца есть { $twin }
twins-worth = { $poor } стоит { $least }, а её близнец, { $rich }, — { $most }
twins-ground = { $covered } { $ground ->
        [none] не закрашена
       *[some] покрыта почвой { $ground }
    }, а её близнец, { $bare }, выглядит иначе
twins-view = карта глазами { CASE($side, "gen") }
    .in = на карте глазами { CASE($side, "gen") }
twins-partner = { $figure } у { CASE($object, "gen") } { CASE($place, "in") }
twins-like = { $respect }, что и { $example }{ $temper ->
        [none] { "" }
       *[some] { " " }({ $temper })
    }{ $allegiance ->
        [none] { "" }
       *[some] , который { $allegiance }
    }
twins-temper = { $mood }, { $courage }, { $frozen ->
        [yes] не растёт
       *[no] растёт
    }{ $ignores_difficulty ->
        [yes] , не зависит от сложности
       *[no] { "" }
    }
respect-fight = с тем же типом боя, настроем и приростом
respect-army = с той же армией
respect-category = той же категории
respect-allegiance = с тем же источником фракции
respect-buildings = с теми же постройками
respect-yield = с тем же ресурсом
respect-contents = того же вида, с тем же содержимым и охраной
respect-position = того же вида и за тем же числом боёв
allegiance-owned = с самого начала имеет владельца
allegiance-nearest = получает фракцию ближайшего игрока
allegiance-farther = получает фракцию более далёкого игрока
allegiance-neutral-town = получает фракцию нейтрального города
allegiance-fixed = имеет заданную фракцию
allegiance-random = получает случайную фракцию

## Breaches of the rules

breach-too-many-bans = запретов указано больше { $most }
breach-banned = под запретом или может дать запрещённое: { $content }{ $tile ->
        [none] { "" }
       *[some] { " " }в { $tile }
    }
breach-not-in-edition = в версии «{ $edition }» этого нет: { $content }{ $tile ->
        [none] { "" }
       *[some] { " " }в { $tile }
    }
breach-file-shape = файлы устроены как в версии «{ $found }», а не «{ $edition }»
breach-no-hero = { $player } начинает в { $tile } с героем фракции «{ $faction }», а они все запрещены
breach-joiner = { $monster } может присоединиться; шанс у дипломата до { $chance }%
breach-unknown-joiner = монстр неизвестного вида в { $tile } может присоединиться
breach-joining-weeks = включены недели существ, а их отряды могут присоединиться
breach-median = медианная численность отряда { $median }, а { $monsters } монстры — это от { $least } { $most ->
        [none] и больше
       *[some] до { $most }
    }
breach-strongest = сильнее всех { $monster }, а на уровне «{ $monsters }» это должно быть от { $least } до { $most } { $upgraded ->
        [yes] улучшенных существ
       *[no] существ
    } { $tier }-го уровня
breach-dear-mine = { CASE($player, "dat") } нужно пробить охрану Силой { $price } ради { CASE($mine, "gen") }; допустимо не больше { $most }
breach-no-mine = у { CASE($player, "gen") } нет шахты «{ $mine }» в дне пути от { $start }
breach-hard-way-out = самый лёгкий выход { CASE($player, "gen") }, в { $tile }, держит охрана Силой { $power }; допустимо не больше { $most }
breach-small-sea = судоходно лишь { $percent }% поверхности, а на карте с водой должно быть { $least }%
breach-no-harbour = один из игроков не может дойти до верфи
breach-sea-short-cut = с Навигацией { $player } доплывает до противника за { $by_sea } { $by_sea ->
        [one] день
        [few] дня
       *[other] дней
    }, а пешком доходит за { $on_foot }
breach-late-town = по оценке, на сложности «Герой» { $player } { $week ->
        [none] никогда не возьмёт { $town }
       *[some] возьмёт { $town } только на { $week }-й неделе
    }; предел — { $last }-я неделя
breach-stack-ceiling = на сложности «Герой» { $monster } за { $weeks } { $weeks ->
        [one] неделю
        [few] недели
       *[other] недель
    } превысит численность { $ceiling }
breach-price-overflow = { $monster } может присоединиться, и цена при этом может переполниться
breach-bribe = { $guard } держит проход, и его может подкупить даже слабый дипломат
breach-object-budget = на карте { $objects } { $objects ->
        [one] объект
        [few] объекта
       *[other] объектов
    }, а её размер допускает { $budget }
content-named = «{ $name }»
content-scenery = декорация { $id }
content-ground = почва { $id }
content-spell = заклинание «{ $name }»
content-shrine-spell = случайное заклинание храма
content-mixed-army = смешанная армия
content-town-faction = фракция «{ $faction }» в случайном городе
content-hero = герой
content-scripted-prize = «{ $name }» (скрипт позволяет MMH5.5 это выдать)
content-mod-feature = { $switch } (скрипт это не отключает)
content-listed = «{ $name }» из списка { $list } карты
content-empty-list = «{ $name }» (пустой список { $list } карты разрешает всё)
allowed-spells = заклинаний
allowed-artifacts = артефактов
allowed-heroes = героев

## False claims of a manifest

claim-map = по манифесту { $fact } — { $claimed }, а на карте — { $real }
claim-seat = манифест неверно указывает { $fact } { CASE($player, "gen") } со стартом в { $start }
claim-handicap = по манифесту фора { CASE($player, "gen") } — «{ $handicap }», и это не сходится с тем, что стоит в { $tile }
claim-undeclared-ban = манифест не объявляет запрет на «{ $name }», хотя в списке { $list } карты этого нет
claim-too-many-zones = в манифесте { $count } { $count ->
        [one] зона
        [few] зоны
       *[other] зон
    }
claim-orbit-size = в группе близнецов { $orbit }, с зоной в { $tile }, заявлено зон: { $claims }, а игроков: { $players }
claim-no-zone = манифест заявляет зону в клетке { $tile }, а она закрыта, под охраной или недостижима
claim-unclaimed = в манифесте не заявлена { $zone }
claim-merged = { $zone } — это несколько заявленных зон без охраны между ними, с дырой в { $hole }, в отличие от близнеца в { $twin }
claim-wrong-orbit = на карте глазами { CASE($side, "gen") } зона в { $tile } попадает не в ту группу близнецов, что заявлена
fact-size = размер
fact-players = число игроков
fact-floors = число этажей
fact-team = команду
fact-faction = фракцию
fact-controller = место
fact-bonus = стартовый бонус

## Head starts

start-owns = у { CASE($player, "gen") } со старта есть { $object }, а у { CASE($other, "gen") } такого нет
start-building = у { CASE($player, "gen") } { $town } начинает так: { $has }; а у { CASE($other, "gen") } так: { $theirs }
start-slot = у { CASE($player, "gen") } { $has }, а у { CASE($other, "gen") } { $theirs }
start-commons = общая земля выгоднее { CASE($favoured, "dat") }, например { $example }; { $stake }: { $ours } против { $theirs } у { CASE($other, "gen") }
start-owned-feature = { $object } у { CASE($owner, "gen") } { $feature }, и такое есть не у всех игроков
start-near-feature = { $object } { $feature }, и не у всех сторон такое есть так же близко
stake-worth = среднее число очков хода до ценностей
stake-power = среднее число очков хода до охраны
stake-followers = города и жилища, повторяющие фракцию
built-nothing = { $kind } не построено и разрешено
built-level = { $kind }, уровень { $level } из { $limit }
built-named = { $name } ({ $kind }, уровень { $level } из { $limit })
lot-main-town = есть главный город
lot-unnamed-town = ни один город не назначен главным
lot-no-town = нет города
lot-no-hero = нет героя в городе
lot-hero = есть герой в городе
lot-open-bonus = стартовый бонус выбирается в лобби
lot-bonus = стартовый бонус «{ $bonus }»
lot-tavern-bans = в тавернах { $factions ->
        [none] разрешены все фракции
       *[some] под запретом { $factions }
    }
lot-field = в поле { $field } стоит `{ $value }`
lot-usual-field = поле { $field } обычное
feature-field = имеет в поле { $field } значение `{ $value }`
feature-worth = содержит ценностей на { $gold } золота
feature-reward = даёт награду ценой в { $gold } золота
feature-harbour = имеет ShipTile для кораблей
feature-always-joins = всегда присоединяется
feature-defenders = держит армию Силой { $power }
feature-spell = даёт { $id }, чего объекты этого вида не дают
feature-speciality = имеет специализацию { $file }
feature-no-speciality = не имеет специализации
feature-banned-factions = { $factions ->
        [none] не запрещает ни одной фракции
       *[some] запрещает фракции { $factions }
    }
feature-borrowed-faction = берёт фракцию у другого игрока или города
feature-absent-owner = принадлежит { CASE($owner, "dat") }, которого нет в партии
caveat-no-hero = { $player } начинает без героя
caveat-few-heroes = { $player } может начать без героя: героев фракции «{ $faction }» на карте разрешено { $heroes }
caveat-slow-ground = { $player } вне дорог теряет { $percent_lost }% хода на почве «{ $terrain }», которая покрывает { $share }% { $is_start ->
        [yes] стартовой зоны
       *[no] ближайших земель
    }{ $unless ->
        [none] { "" }
       *[some] , если играет не за фракцию «{ $unless }»
    }
caveat-handicap = компьютеру на месте { CASE($player, "gen") } дана { $handicap } фора

## What cannot be judged

unjudged-and-more = { $what } (и ещё { $more } в том же роде)
unjudged-set = у { CASE($site, "gen") } в поле { $name } стоит `{ $value }`, и его действие нельзя измерить
unjudged-script = карта запускает скрипт { $name }, а он может делать что угодно
unjudged-unknown-field = у { CASE($site, "gen") } есть поле `{ $name }`, которого нет в схеме игры
unjudged-repeated-field = у { CASE($site, "gen") } поле { $name } встречается дважды, и игра может взять любое
unjudged-missing-field = у { CASE($site, "gen") } нет поля { $name }, а значение по умолчанию неизвестно
unjudged-odd-value = у { CASE($site, "gen") } в поле { $name } стоит `{ $value }`, и игра может понять это иначе
unjudged-long-list = у { CASE($site, "gen") } в { $name } больше записей, чем вмещает игра: { $value }
unjudged-odd-markup = в { $name } есть XML, который игра может понять иначе: `{ $value }`
unjudged-wrong-definition = тип записи у { CASE($site, "gen") } не тот, что у { $value }
unjudged-own-definition = определение { CASE($site, "gen") } лежит в самом архиве: { $name }
unjudged-override = в архиве есть { $name }, и там он может подменить данные игры
unjudged-ambiguous-archive = в архиве один файл записан дважды или под двумя именами, либо перед первым файлом есть данные
unjudged-odd-terrain = в { $name } есть неизвестные, повторные, пропущенные или недопустимые блоки
unjudged-unknown-texture = земля закрашена текстурой { $value }, цена хода по которой неизвестна
unjudged-unknown-content = у { CASE($site, "gen") } в { $name } стоит { $value }, и его действие неизвестно
unjudged-layer-order = слой { $name } стоит не по порядку, и игра может показать другую почву
unjudged-faint-road = текстура { $name } нанесена, не покрывая целой клетки, и может считаться дорогой
unjudged-foreign-main-town = { $site } называет главным город, которым игрок не владеет

## MMH5.5

mod-scripts-off = у карты нет скрипта, поэтому в сетевой игре MMH5.5 не запустит свои
mod-other-tables = числа даны для игры без модов; в MMH5.5 у { $artifacts } из артефактов карты другой класс, а у { $guards } из отрядов охраны другая Сила
mod-guards-rerolled = MMH5.5 пересоздаёт всю охрану, так как монстров на карте { $monsters }, а не { $spared_from } или больше; охрана близнецов перестаёт быть равной
mod-bonus-replaced = MMH5.5 заменяет стартовый бонус случайным артефактом; если в партии есть компьютер, золото или ресурсы объединяют всех людей против всех компьютеров
mod-banned-artifacts = скрипты MMH5.5 всё равно могут выдать { $count } из запрещённых артефактов
mod-town-gate = Town Gate из MMH5.5 обходит запрет на Портал в Город
mod-shut-out = список { $list } карты отсекает { $count } из добавленных в MMH5.5
mod-repurposed = в MMH5.5 работают иначе: { $names }
mod-wisdom = в MMH5.5 умение «Мудрость» всё равно может научить героя 25-го уровня запрещённому заклинанию; карта этому помешать не может
mod-walkers-hut = в MMH5.5 шаманы и ведьмы Великой орды на { $level }-м уровне всё равно учат заклинание «{ $spell }» в Лачуге путника; помешать может только запрет всей фракции
script-missing = по манифесту версия игры — MMH5.5, а скрипта у карты нет
script-unasked = для этой версии игры скрипт не нужен, а у карты он есть
script-does-more = скрипт карты не только задаёт настройки MMH5.5
script-switch = { $switch } в скрипте карты { $found ->
        [none] не задано
       *[some] равно { $found }
    }, а по манифесту { $wanted ->
        [none] не задано
       *[some] равно { $wanted }
    }
script-withholds = скрипт карты не даёт получить «{ $name }», хотя запрета нет
script-hands-out = скрипт карты не мешает получить «{ $name }», хотя есть запрет

## Simulated play

unplayable-weeks = партия длится от 1 до { $most } { $most ->
        [one] недели
        [few] недель
       *[other] недель
    }
unplayable-games = карту можно сыграть от 1 до { $most } раз
unplayable-faction = карта сделана для версии «{ $edition }», где нет фракции «{ $faction }»
unplayable-planes = ландшафт карты не соответствует её размеру
unplayable-no-players = ни у кого из игроков нет на карте ни города, ни героя
unplayable-crowded = посещаемых объектов на карте { $things }, а бот осиливает не больше { $most }
played-player = игрок { $numbers }
    .gen = игрока { $numbers }
played-players = игроки { $numbers }
    .gen = игроков { $numbers }
played-faction = { $faction ->
        [none] любая
       *[some] { $faction }
    }
played-terms = { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    } по { $weeks } { $weeks ->
        [one] неделе
        [few] недели
       *[other] недель
    }, первым ходит каждый по очереди; сложность «{ $difficulty }», уровень бота «{ $skill }»; { $factions ->
        [none] фракция у всех одна и меняется от партии к партии
       *[some] фракции: { $factions }
    }
played-stuck = Бот застрял, играя за { CASE($players, "gen") }, поэтому о балансе партии ничего не говорят.
played-gap = Итоговый разрыв { $gap } в пользу { CASE($best, "gen") } против { CASE($worst, "gen") }.
played-one-side = Сторона всего одна, поэтому разрыва нет.
played-no-gap = Итоговый разрыв 0%: к концу все стороны равны по силе.
played-meeting = Противники могут впервые встретиться на { $day }-й день, на { $week }-й неделе.
played-no-meeting = До конца { $week }-й недели противники встретиться не могут.
played-caveat = Бот играл в модель игры, без заклинаний и боёв между игроками.

## A batch's conclusions

compared-outcome-gap = итоговый разрыв
compared-strength = итоговая мощь
compared-meeting-day = день встречи
compared-joined = Сила присоединившихся
compared-gap = разрыв по показателю «{ $measure }»
compared-attempts = число попыток
conclusion-too-few-maps = Карт слишком мало, чтобы отличить разницу или перевес одного из мест от случайности.
conclusion-matters = --{ $setting } влияет сильнее, чем случайность.
    .plain = `{ $setting }` влияет сильнее, чем случайность.
conclusion-mean = { $mean } при { $value }
conclusion-means = В среднем { $figure }: { $means }.
conclusion-step = { $from } к { $to }
conclusion-between-steps = { " " }и от{ " " }
conclusion-unclear = Случайностью можно объяснить переход от { $steps }.
conclusion-range = { $figure } ({ $lowest }, { $highest })
conclusion-also = Меняется также: { $others }.
conclusion-outcome-by-chance = Разницу в итоговых разрывах можно объяснить случайностью.
conclusion-no-difference = --{ $setting } не меняет ничего из измеренного сильнее, чем случайность.
    .plain = `{ $setting }` не меняет ничего из измеренного сильнее, чем случайность.
conclusion-not-comparable = О --{ $setting } судить нельзя: не все значения дали достаточно карт при тех же прочих настройках.
    .plain = О `{ $setting }` судить нельзя: не все значения дали достаточно карт при тех же прочих настройках.
conclusion-outcome = В сыгранных партиях у половины карт итоговый разрыв не больше { $median }, а у 95% — не больше { $p95 }.
conclusion-leads = При { $label } партии складываются { $is_favoured ->
        [yes] в пользу
       *[no] против
    } { CASE($players, "gen") }{ $faction ->
        [none] { "" }
       *[some] { " " }({ $faction })
    }: первое место по силе на { $share } карт, а поровну было бы { $even }.
conclusion-biased = При { $label } места различаются не случайно: показатель «{ $measure }» у { CASE($players, "gen") } на { $bias } { $is_above ->
        [yes] выше
       *[no] ниже
    } среднего.
conclusion-more-favoured = Места различаются ещё в { $count } { $count ->
        [one] сочетании
        [few] сочетаниях
       *[other] сочетаниях
    } настроек.
conclusion-no-seat-favoured = Ни у одного места нет перевеса больше случайного, ни по одному показателю{ $is_played ->
        [yes] { " " }и в партиях тоже
       *[no] { "" }
    }.
conclusion-stuck = Бот застрял на { $maps } { $maps ->
        [one] карте
        [few] картах
       *[other] картах
    }; в разрывах и первых местах это не учтено. Например: { $command }
conclusion-failed = Попыток, не давших карты: { $seeds }. Например: { $command }
conclusion-look-at = Посмотрите сид { $seed }: его { $figure }, { $gap }, { $is_outcome ->
        [yes] самый большой
       *[no] ближе всех к пределу
    }: { $command }
conclusion-nothing-stands-out = Ни один сид не выделяется.

## A template's problems. The attribute fix says what to do.

problem-line = { $file }:{ $line }: { $message }
    .plain = { $file }, строка { $line }: { $message }
problem-fix = что делать: { $fix }
-is-it-one = проверьте, что это шаблон
-take-some-out = уберите лишние
-take-it-out = уберите его
-link-or-remove = свяжите зону с другой или уберите её
-correct-or-remove = исправьте номер зоны или уберите связь
unreadable-empty = файл пуст
    .fix = начните с `h5rmg template show ring`
    .fix-plain = начните со встроенного шаблона
unreadable-too-large = файл больше допустимых { $most } МиБ
    .fix = { -is-it-one }
unreadable-too-large-for-toml = файл больше допустимых для TOML-шаблона { $most } КиБ
    .fix = { -is-it-one }
unreadable-gzip = данные gzip повреждены: { $cause }
    .plain = упакованный файл повреждён
    .fix = скачайте файл заново
unreadable-toml = здесь ошибка в TOML: { $cause }
    .plain = здесь ошибка в TOML
    .fix = каждая строка должна иметь вид `ключ = значение`, `[zone.ИМЯ]` или `[[link]]`, а текст — стоять в "прямых кавычках"
unreadable-newer-version = у шаблона версия формата { $version }, а этот выпуск читает версию { $known }
    .fix = возьмите h5rmg поновее
unreadable-xml = XML не читается: { $damage }
    .fix = исправьте XML в этом месте или скачайте файл заново
unreadable-root = <{ $element }> — не корневой элемент шаблона
    .fix = нужен .xdb с <RMGTemplate>, .irt с <IRMG> или .toml
unreadable-no-zones = шаблон пуст: в нём нет зон
    .fix = возьмите другой; так моды отключают стандартные шаблоны
unreadable-too-many-zones = зон больше допустимых { $most }
    .fix = { -take-some-out }
unreadable-too-many-links = связей больше допустимых { $most }
    .fix = { -take-some-out }
xml-syntax = синтаксическая ошибка ({ $cause })
    .plain = синтаксическая ошибка
xml-too-deep = вложенность больше допустимых { $most }
xml-too-many-parts = элементов и атрибутов больше допустимых { $most }
xml-too-many-attributes = у элемента атрибутов больше допустимых { $most }
xml-no-element = в файле нет ни одного элемента
xml-unclosed = файл обрывается внутри <{ $element }>
xml-stray-end = </{ $end }> ничего не закрывает
xml-wrong-end = <{ $element }> из строки { $line } закрыт тегом </{ $end }>
mistake-unknown = { $unknown }
    .fix = { $remedy }
mend-choose = выберите одно из: { $choices }
mend-see-manual = см. docs/templates.md
    .plain = см. раздел руководства о шаблонах
mend-add-zone = добавьте `[zone.{ $zone }]`
    .plain = добавьте зону `{ $zone }`
mend-name-object = назовите его так, как в английской версии игры
mistake-repeated-key = ключ `{ $key }` задан дважды, один раз как `{ $spelt }`
    .fix = пишите его везде одинаково
mistake-wrong-type = в `{ $key }` нужно указать { $expected }
    .fix = { $example ->
            [none] начинайте каждую зону с `[zone.ИМЯ]`, а каждую связь с `[[link]]`
           *[some] напишите так: `{ $key } = { $example }`
        }
mistake-foreign-value = `{ $name }` не может быть `{ $given }`
    .fix = { CASE($expected, "fix") }
expected-table = таблицу
    .fix = здесь нужен элемент
expected-text = текст в кавычках
    .fix = здесь нужен текст
expected-flag = true или false без кавычек
    .fix = напишите true или false
expected-number = число
    .fix = напишите обычное число, например 12000 или 0.5
expected-whole-number = целое число
    .fix = напишите целое число
mistake-out-of-range = `{ $key }` не может быть { $given }
    .fix = укажите число от { $least } до { $most }
mistake-too-many-entries = в `{ $key }` { $entries } { $entries ->
        [one] запись
        [few] записи
       *[other] записей
    }, а допустимо { $most }
    .fix = { -take-some-out }
mistake-players = `players` не может быть `{ $given }`
    .fix = укажите числа от { $least } до { $most }, например `players = "{ $least }-{ $most }"`
mistake-no-footprint = объект `{ $id }` нельзя поставить: неизвестно, какие клетки он занимает
    .fix = { -take-it-out }
mistake-one-per-map = объект `{ $id }` нельзя поставить: на карте он только один
    .fix = { -take-it-out }
mistake-wrong-list = объект `{ $id }` нельзя указывать в `{ $key }`
    .fix = { $own_key }
mend-use-towns = для этого есть `towns`
mend-use-mines = для этого есть `mines`
mend-use-portal = для этого есть связь с `kind = "portal"`
mend-use-guard = для этого у связи есть `guard`
mistake-missing-end = у связи нет `{ $key }`
    .fix = добавьте `{ $key } = "ЗОНА"`
mistake-repeated-number = у двух зон один номер { $zone }
    .fix = дайте каждой зоне свой
mistake-link-to-nowhere = связь из { $from } в { $to } упоминает зону { $missing }, которой нет
    .fix = { -correct-or-remove }
mistake-link-to-itself = связь ведёт из зоны { $zone } в неё же
    .fix = { -correct-or-remove }
mistake-no-zones = в шаблоне нет зон
    .fix = добавьте `[zone.start]`
    .fix-plain = добавьте стартовую зону
mistake-too-many-zones = зон { $zones }, а допустимо { $most }
    .fix = { -take-some-out }
mistake-too-few-starts = шаблону целой карты нужно не меньше { $least } стартовых зон, а здесь их { $starts }
    .fix = отметьте стартовую зону для каждого игрока
mistake-cut-off = граф несвязен: из `{ $start }` не попасть в зону `{ $zone }`
    .fix = { -link-or-remove }
mistake-unreached = граф несвязен: ни с одного старта не попасть в зону { $zone }
    .fix = { -link-or-remove }
mistake-shares-apart = граф несвязен: при { $players } игроках не все могут добраться друг до друга
    .fix = добавьте связь с `to = "next { $start }"` или связь с зоной, у которой `per = "map"`
    .fix-plain = добавьте связь с зоной `{ $start }` следующего игрока или с зоной, общей для всех
mistake-enemies-unguarded = противники соединены без охраны, через связь между { $ends }
    .fix = поставьте на эту связь охрану больше 0
mistake-no-way-back = после односторонней связи из `{ $from }` в `{ $to }` герою не вернуться
    .fix = добавьте связь, ведущую из `{ $to }` обратно к `{ $from }`, или задайте `kind = "portal"`
    .fix-plain = добавьте связь, ведущую из `{ $to }` обратно к `{ $from }`, или сделайте эту обычным порталом
mistake-no-map = не удалось создать карту для { $players } игроков на размере { $size }: { $cause }
    .fix = оставьте самым загруженным зонам меньше связей, городов или шахт, возьмите --size побольше или уберите это число из `players`
    .fix-plain = оставьте самым загруженным зонам меньше связей, городов или шахт, возьмите размер побольше или откажитесь от такого числа игроков
mistake-in-zone = зона `{ $name }` { $mistake }
    .fix = { CASE($mistake, "fix") }
in-zone-requires-and-forbids = одновременно требует и запрещает `{ $id }`
    .fix = уберите его из одного списка
in-zone-unnamed = не имеет имени
    .fix = назовите её, например `[zone.yard]`
    .fix-plain = назовите её
in-zone-repeated-name = называется так же, как одна из предыдущих
    .fix = переименуйте одну из них; регистр, пробелы, `-` и `_` не учитываются
in-zone-per-in-whole-map = имеет `per`, но в шаблоне целой карты каждая зона одна
    .fix = уберите `per` или `whole_map`
in-zone-second-start = — уже второй старт
    .fix = опишите долю одного игрока или задайте `whole_map = true`
    .fix-plain = оставьте один старт: его копию получит каждый игрок
in-zone-shared-start = стартовая, а старт не может быть общим
    .fix = уберите у неё `per` или задайте `start = true` другой зоне
    .fix-plain = дайте каждому игроку её копию или сделайте стартовой другую зону
in-zone-underground-start = стартовая, а старт не может быть под землёй
    .fix = уберите у неё `floor`
    .fix-plain = перенесите её на поверхность
in-zone-start-with-terrain = стартовая, а почву старта выбирает хост
    .fix = уберите у неё `terrain` и используйте --terrains
    .fix-plain = уберите у неё почву
in-zone-second-sea = — уже второе море, а вся вода на карте одна
    .fix = свяжите его берега с первым
in-zone-not-at-sea = — море, а у моря не бывает `{ $key }`
    .fix = уберите этот ключ; у моря есть только `richness` и `forbidden`
in-zone-no-rare-kind = имеет шахту `rare`, но запрещает все редкие шахты
    .fix = разрешите одну из них или задайте `mines`
in-zone-no-neutral-town = имеет `{ $key }`, но нейтрального города в ней нет
    .fix = уберите этот ключ или задайте `towns = 2`; города самих игроков выбирает --factions
    .fix-plain = уберите это или добавьте в зону второй город; города самих игроков выбирает хост
in-zone-no-town = имеет `{ $key }`, но города в ней нет
    .fix = уберите этот ключ или задайте `towns = 1`
    .fix-plain = уберите это или добавьте в зону город
in-zone-foreign-building = требует `{ $id }`, а в городе фракции «{ $faction }» такого не бывает
    .fix = уберите это из `buildings` или смените `faction`
    .fix-plain = уберите эту постройку или смените фракцию
mistake-in-link = связь из `{ $from }` в `{ $to }` { $mistake }
    .fix = { CASE($mistake, "fix") }
in-link-to-itself = ведёт из зоны в неё же
    .fix = напишите `next` перед вторым именем, чтобы попасть в зону следующего игрока
    .fix-plain = направьте её в такую же зону следующего игрока
in-link-next-in-whole-map = использует `next`, но в шаблоне целой карты нет долей игроков
    .fix = назовите зону, в которую она ведёт
in-link-next-between-unlike = использует `next`, а так соединяют только зоны двух игроков или двух команд
    .fix = уберите `next`
in-link-between-floors = имеет вид «{ $kind }», но её зоны на разных этажах
    .fix = задайте `kind = "portal"` и `guard = 0`
    .fix-plain = сделайте её порталом без охраны
in-link-no-sea = — берег, но ни одна из её зон не море
    .fix = свяжите каждую с зоной, у которой `sea = true`
    .fix-plain = свяжите каждую с морем
in-link-into-the-sea = имеет вид «{ $kind }», а к морю ведёт только берег
    .fix = уберите `kind`
    .fix-plain = сделайте её берегом
in-link-guarded-key = закрыта стражем границы, и для армии места нет
    .fix = уберите `guard` или `kind`
    .fix-plain = уберите охрану или выберите другой вид связи
in-link-empty-garrison = — гарнизон без армии
    .fix = задайте `guard` больше 0 или уберите `kind`
    .fix-plain = задайте охрану больше 0 или выберите другой вид связи
in-link-no-wall = имеет вид «{ $kind }», так что ни охрану, ни второй проход поставить некуда
    .fix = уберите `guard` и `count` или же `kind`
    .fix-plain = уберите охрану и число проходов или выберите другой вид связи

## Why a template cannot give a game

refusal-with-fix = { $refusal }; { CASE($refusal, "fix") }
refusal-players = шаблон `{ $template }` не рассчитан на { $players } игроков
    .fix = он подходит для { $working } игроков
refusal-max-players = { $refusal }: в нём { $starts } { $starts ->
        [one] старт
        [few] старта
       *[other] стартов
    }, но MaxPlayers равно { $most }
    .fix = увеличьте MaxPlayers; пока { CASE($refusal, "fix") }
refusal-faction = в зоне `{ $zone }` шаблона `{ $template }` стоит город фракции «{ $faction }», которой нет в версии «{ $edition }»
    .fix = укажите --edition { $tag } или смените `faction` зоны
    .fix-plain = выберите версию «{ $first }» или смените фракцию зоны
refusal-too-small = шаблон `{ $template }` при { $players } игроках не помещается в размер { $size }
    .fix = { $smallest ->
            [none] он не помещается ни в какой, так что уберите часть зон, городов или шахт
           *[some] нужен размер хотя бы { $smallest }
        }
refusal-asymmetric = шаблон `{ $template }` не даёт честной карты для { $players } игроков: { $reason }
    .fix = { $working ->
            [none] { "" }
           *[some] он честен для { $working } игроков, а{ " " }
        }с --fairness none его можно сыграть как есть
    .fix-plain = { $working ->
            [none] { "" }
           *[some] он честен для { $working } игроков, а{ " " }
        }без баланса его можно сыграть как есть
refusal-no-turn = шаблон `{ $template }` нельзя сделать зеркальным: никакой поворот не переводит его { $players } { $players ->
        [one] старт
        [few] старта
       *[other] стартов
    } друг в друга
    .fix = возьмите вместо этого --fairness expert
    .fix-plain = выберите вместо этого экспертный баланс
refusal-unguarded = с такими командами шаблон `{ $template }` соединяет противников без охраны
    .fix = поставьте охрану на связи с командными зонами
refusal-no-way-on-foot = в шаблоне `{ $template }` с одного старта на другой можно попасть только морем или через стража границы
    .fix = добавьте проход или портал: корабль можно потерять, а компьютер может не воспользоваться ключом
refusal-no-islands = шаблон `{ $template }` нельзя разбить на острова: связь между { $ends } не заменить порталами
    .fix = укажите --water coast или сделайте эту связь проходом
    .fix-plain = выберите побережье или сделайте эту связь проходом
refusal-no-harbour = в шаблоне `{ $template }` никто из игроков не может дойти до моря
    .fix = свяжите море с зоной, для которой не нужны корабль или ключ
refusal-unmirrored-border = замедляющая местность зоны `{ $zone }` без стены граничит с разными местностями игроков, и такие границы нельзя сделать зеркальными
    .fix = дайте всем игрокам одну местность или откажитесь от зеркальной карты
refusal-no-ground-for-tear = в шаблоне `{ $template }` нет общей для всех земли, где можно закопать Слезу Асхи
    .fix = выберите шаблон с зоной `per = "map"` или играйте без Слезы
    .fix-plain = выберите шаблон с общей зоной или играйте без Слезы
refusal-teams = в командах { $seats } { $seats ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, а не { $players }
    .fix = измените одно из двух
asymmetry-uneven-starts = его { $starts } { $starts ->
        [one] старт
        [few] старта
       *[other] стартов
    } нельзя раздать поровну поворотом или отражением
asymmetry-sets = его старты одинаковы только внутри групп { $sets }
asymmetry-lone = у { $count ->
        [1] зоны
       *[other] зон
    } { $zones } нет близнеца
asymmetry-but-for = { $reason }, но он был бы симметричен без { $odd }
asymmetry-odd-zone = зоны `{ $zone }`
asymmetry-odd-link = связи между { $ends }

## What an import or a plan changed in a template

change-mended = строка { $line }: { $mistake }; { $remedy }
remedy-left-out = пропущено
remedy-guarded = поставлена охрана { $guard }
change-start-completed = на старт `{ $zone }` добавлены недостающие город, лесопилка или рудник
change-repeated-link = строка { $line }: пропущен повтор связи между { $ends }
change-guard-lowered = охрана между { $ends } снижена с { $from } до предельных { $to }
change-guards-converted = охрана задана как Value из файла, делённое на { $power_per_strength }
change-mine-chances = вероятности шахт в { $zones } округлены до целого числа шахт
change-unequal-figures = у зон-близнецов { $twins } различались { $figures }; теперь богатство каждой { $richness }
change-average-count = среднее число { $object } ({ $values })
change-more-figures = ещё { $more }
change-zones-evened = уравнены зоны-близнецы { $twins }: { $keys }
change-key = { $key } было { $before }, стало { $after }
change-any-value = любое
change-links-evened = уравнены связи-близнецы { $twins }: охрана была { $before }, стала { $after }
change-zone-split = зона { $twins } поделена поровну между { $players } игроками: { $keys }
change-ways-added = связь между { $ends } превращена в { $ways } { $ways ->
        [one] проход
        [few] прохода
       *[other] проходов
    }, чтобы никто не получил перевеса
change-spare-starts = лишние старты стали нейтральными: { $zones }
change-best-with-teams = некоторые старты разделяет лишь символическая охрана, поэтому шаблон лучше играть с --teams
    .plain = некоторые старты разделяет лишь символическая охрана, поэтому шаблон лучше играть командами
change-team-zones = в шаблоне есть командные зоны; без --teams каждый игрок получает свою копию
    .plain = в шаблоне есть командные зоны; без команд каждый игрок получает свою копию
change-guards-raised = самая слабая охрана усилена до { $to }, чтобы союзники были ближе противников
change-allied-guard = между союзниками на связи из `{ $from }` в `{ $to }` стоит символическая охрана вместо { $stated }
change-faction-ruled-out = города зоны `{ $zone }` будут не фракции «{ $faction }»: её исключает версия игры или запрет
change-faction-favours = города зоны `{ $zone }` будут не фракции «{ $faction }»: это дало бы перевес тому, кто за неё играет
change-garrison-at-sea = `{ $from }` и `{ $to }` разделены морем, поэтому гарнизон между ними заменён порталами с охраной
change-isles-left-out = островов с сокровищами не будет: на побережье не хватило места для всех гаваней
change-teams-in-wedges = союзники стоят рядом, но не ближе друг к другу, чем к противнику: ни в одной расстановке, сближающей их, не хватило места
change-island-for-each-ally = у каждого союзника свой остров, и их соединяют монолиты: для общего острова команды не хватило места
change-short-cuts = старты соседних противников соединены проходом с сильной охраной, иначе морем было бы быстрее, чем пешком
change-caves-added = пещеры от --underground добавляют каждому игроку { $mines } { $mines ->
        [one] шахту
        [few] шахты
       *[other] шахт
    }{ $dwellings ->
        [0] { "" }
        [one] { " " }и { $dwellings } жилище
        [few] { " " }и { $dwellings } жилища
       *[other] { " " }и { $dwellings } жилищ
    }
    .plain = подземелье добавляет каждому игроку { $mines } { $mines ->
            [one] шахту
            [few] шахты
           *[other] шахт
        }{ $dwellings ->
            [0] { "" }
            [one] { " " }и { $dwellings } жилище
            [few] { " " }и { $dwellings } жилища
           *[other] { " " }и { $dwellings } жилищ
        }
change-idle-guard = убрана охраняемая связь из `{ $from }` в `{ $to }`: герой мог бы её обойти
change-lottery-mines = заброшенные шахты заменены редкими: экспертный баланс не оставляет доход на волю случая
change-counts-dropped = на этом размере сундуки, сокровищницы и артефакты из файла не помещаются, поэтому их число задаёт только богатство зон
change-zone-enlarged = зона `{ $zone }` увеличена, чтобы на карте такого размера вместить своё содержимое
change-not-carried-over = не перенесено: { $named }{ $has_more ->
        [yes] ; и другое
       *[no] { "" }
    }
lost-excess = одинаковые объекты в зоне сверх { $most }
lost-treasure-mix = состав сокровищ и зданий (очки и плотности задают богатство зоны, сундуки и сокровищницы)
lost-limits = MinMapSize, MaxMapSize и MinPlayers (разрешено всё, что помещается)
lost-start-factions = фракции городов самих игроков (для них есть --factions)
    .plain = фракции городов самих игроков (их выбирает хост)
lost-beyond-limit = то, что выходит за пределы `{ $key }`
lost-object-tables = таблицы объектов (они задают богатство зоны и число сундуков, сокровищниц, артефактов и тюрем)
lost-chances = вероятности (зона получает среднее число объектов каждого вида)
lost-mine-guards = охрана шахт
lost-tier-shift = сдвиг уровней в MonsterStrength (он задаёт `monsters`, множитель Силы)
lost-unlike-towns = различия между городами одной зоны (все такие же, как первый)
lost-guards-without-value = охрана, заданная не через Value (она получает силу { $strength })
lost-start-terrain = почва стартов (для неё есть --terrains)
    .plain = почва стартов (её выбирает хост)
lost-conquest-terrain = почва Conquest

## Pictures and graphs

legend-sawmill = Лесопилка
legend-ore-pit = Рудник
legend-mercury = Ртуть
legend-crystal = Кристаллы
legend-sulfur = Сера
legend-gems = Самоцветы
legend-gold-mine = Золотая шахта
legend-other-mine = Другая шахта
legend-weak-guard = Охрана, Сила до 5 000
legend-middling-guard = до 25 000
legend-strong-guard = до 100 000
legend-strongest-guard = сильнее
legend-unknown-guard = Охрана неизвестной Силы
legend-hero = Герой
legend-heap = Ресурсы
legend-campfire = Костёр
legend-chest = Сундук
legend-random-resource = Случайный ресурс
legend-minor = Малый артефакт
legend-major = Великий артефакт
legend-relic = Реликвия
legend-tear = Слеза Асхи, закопана
legend-other-artifact = Другой артефакт
legend-dwelling = Жилище
legend-training = Обучение
legend-shrine = Храм заклинаний
legend-bank = Сокровищница
legend-shop = Лавка
legend-mill = Мельница
legend-luck = Удача, боевой дух, мана
legend-movement = Передвижение
legend-garrison = Гарнизон
legend-gate = Врата в подземелье
legend-monolith-exit = Выход портала
legend-whirlpool = Водоворот
legend-shipyard = Верфь, корабль
legend-tent = Шатёр ключника
legend-border-guard = Страж границы
legend-monolith = Портал
legend-other-building = Другое здание
legend-neutral-town = Нейтральный город
legend-player = Игрок { $number }, { $colour }
floor-surface = Поверхность
floor-underground = Подземелье
sheet-unnamed = Карта без названия
sheet-players = { $players } { $players ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
sheet-fairness = { $mirror ->
        [yes] зеркало
       *[no] баланс: { $level }
    }
sheet-monsters = { $level } монстры
sheet-resources = ресурсов { $level }
sheet-template = шаблон { $template }
sheet-seed = сид { $seed }
graph-untitled = Граф зон
graph-title = { $template }, { $players } { $players ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }
graph-detail = богатство: { $richness }, городов: { $towns }, шахт: { $mines }, жилищ: { $dwellings }
graph-start = старт
graph-underground = подземелье
graph-sea = море
stack-size-few = мало
stack-size-several = несколько
stack-size-pack = стая
stack-size-lots = много
stack-size-horde = орда
stack-size-throng = толпа
stack-size-swarm = свора
stack-size-zounds = туча
stack-size-legion = легион

## The reports

thousands-separator = { "\u00A0" }
report-footer = Создано в h5rmg. Все числа измерены по самой карте, а не в запущенной игре. Перевод написан языковой моделью.
report-show = Показать
report-unsure-aside = (неточно)
report-map = Карта
report-floor = Этаж
report-overlay = Слой
report-plain = Без слоя
report-twin-zones = Зоны-близнецы
report-walking-days = Дни пути
report-faults = Нарушения
report-zoom = Масштаб
report-zoom-out = Отдалить
report-zoom-in = Приблизить
report-fit = Целиком
report-viewport = Карта. Плюс и минус меняют масштаб, стрелки сдвигают.
report-legend = Условные обозначения
report-left-open = Осталось неясным
report-gaps = Насколько различаются стороны
report-gaps-help = Разрыв — это разность между лучшей и худшей стороной, делённая на среднее. Белая черта — предел.
report-choices-help = h5rmg так делать не стал бы, но игре это не мешает.
report-list-them = Показать список
report-rules = Действующие правила
report-no-rules = Запреты и уровень монстров у этой карты не проверялись.
report-mod-warnings = Предупреждения для MMH5.5
report-rolled = Что остаётся на волю случая
report-shortfalls = Что мешает более высокому уровню баланса
report-unknown = Объекты неизвестного размера
report-description = Описание в лобби
report-players = Игроки
report-player = Игрок
report-team = Команда
report-faction = Фракция
report-start = Старт
report-own-towns = Свои города
report-mines = Шахты
report-open-tiles = Проходимые клетки
report-worth = Ценность
report-walk = Путь до противника
report-gate = Сила охраны на пути
picked-in-lobby = выбор в лобби
report-zones = Зоны
report-zones-help = Как они видны по клеткам. У близнецов общие цвет и буква; число на связи — Сила её охраны.
report-prospects = Что ждёт каждого игрока
report-prospects-help = Недели оценены по приросту в городах и модели боя.
report-no-recruits = На своей земле никого нельзя присоединить.
report-passage-guard = Охрана прохода
report-power = Сила
report-forced-in-week = Неделя пробития
report-unjudged = Нельзя оценить
report-doubts = Возможные нарушения
not-measured = не измерено
report-no-limit = без предела
report-must-be-equal = нужно равенство
report-show-tile = Показать { $tile } на карте
report-unsure = неточно
report-choices = Решения автора карты
report-numbered-player = Игрок { $number }
report-side = И{ $numbers }
report-recruits = Отрядов на своей земле, которые может присоединить дипломат: { $stacks }, общей Силой { $power }.
report-limit = предел { $limit }
never = никогда
tip-zone = { $name ->
        [none] Зона без близнецов
       *[some] Зона { $name }
    }{ $starts ->
        [none] { "" }
       *[some] , старт игрока { $starts }
    }{ $nearest ->
        [none] { "" }
       *[some] , ближе всего к игроку { $nearest }
    }: проходимых клеток { $tiles }{ $towns ->
        [0] { "" }
        [one] , { $towns } город
        [few] , { $towns } города
       *[other] , { $towns } городов
    }, ценность { $worth }
tip-unknown = Нет в таблицах: { $href }
tip-held-by = Охрана: { $army }
tip-joined = Связан с другим порталом { $letter }
tip-at = Клетка { $tile }
tip-range = от { $least } до { $most }
tip-with = , а также { $army }
tip-may-join = Может сбежать или присоединиться; { $mood }
tip-power = Сила { $power }
tip-drops = Оставляет артефакт «{ $artifact }»
tip-follows-player = Получает фракцию игрока { $number }
tip-follows-town = Получает фракцию города в { $tile }
tip-chest = { $gold } золота или { $experience } опыта
tip-gold = { $gold } золота
tip-units = { $amount } { $amount ->
        [one] единица
        [few] единицы
       *[other] единиц
    }
tip-reached = Достижимо на { $day }-й день
viewer-plain = Наведите на объект или коснитесь его, чтобы узнать, что это. Масштаб меняют кнопки, двойной щелчок и Ctrl с колёсиком.
viewer-zones = Зоны-близнецы одного цвета. Наведите на зону, чтобы выделить её близнецов.
viewer-no-zones = Зоны не найдены.
viewer-days = Дни пути от ближайшего старта, если вся охрана побеждена:{ " " }
viewer-no-days = Пути не измерялись.
viewer-faults = { $count ->
        [0] На этом этаже нарушений нет.
       *[other] Нарушений на этом этаже: { $count }. Наведите на кольцо, чтобы прочитать.
    }
tip-random-spell = Случайное заклинание
tip-random-number = Численность выбирает игра
tip-always-fights = Всегда сражается
tip-always-joins = Всегда присоединяется
tip-frozen = Не растёт
replay-endings = Чем закончились партии
replay-seat = Место
replay-strength = Мощь
replay-games-led = Первых мест
replay-leaves-home = День выхода с респа
replay-reaches-enemy = День выхода к противнику
replay-joined = Присоединено Силы
replay-lost = Потеряно Силы
replay-stuck = застрял
replay-help = Толстая линия — главный герой, тонкая — разведчик. Кольца — встреченные армии.
replay-day = День
replay-routes = Маршруты героев
replay-growth = Развитие по неделям
replay-title = { $name }: партии бота
replay-medians = Показаны медианы: { $terms }.
replay-heading = Повтор партии № { $game }, самой типичной
replay-by-week = { $title } по неделям
replay-date = День { $day }, неделя { $week }
plot-strength = Мощь
    .meaning = Армия с учётом того, как её усиливает герой.
plot-army = Армия
    .meaning = Сила, вместе с подкреплениями в пути.
plot-level = Уровень
    .meaning = Главного героя.
plot-income = Доход
    .meaning = Золото в день.
plot-mines = Шахты
    .meaning = Всех видов.
plot-towns = Города
    .meaning = Вместе со стартовым.
batch-title = Серия карт h5rmg
batch-heading = Серия карт
batch-conclusions = Выводы
batch-played = Карты в игре
batch-played-help = Полоса — интервал для доли карт, на которых сторона заканчивает сильнейшей, а белая черта — равная доля. Остальные числа — медианы; уровень и армия даны за последнюю неделю. Бот играл в модель игры.
batch-settings = Настройки
batch-leads = Доля первых мест
batch-meeting-day = День встречи
batch-level = Уровень
batch-army = Армия
batch-stuck = Застрял
batch-attempts = Попытки
batch-made = Создано
batch-failed = Не вышло
batch-mean-attempts = Попыток на карту
batch-rejections = Почему попытки отклонены
batch-skipped = Пропущенные сочетания
batch-gaps = Разрывы между сторонами
batch-gaps-help = Разрыв — это разность между лучшей и худшей стороной, делённая на среднее; для городов и состава он в штуках. Высота столбца — число карт, шкала идёт по квадратному корню. У первых попыток хвост не срезан повторами.
batch-finished = Готовые карты
batch-first-attempts = Первые попытки
batch-limit = Предел
batch-median = Медиана
batch-percentile = 95-й процентиль
batch-worst = Худший
batch-spread = Распределение разрывов
batch-no-limit = нет
batch-bias = Есть ли перевес у какого-то места?
batch-bias-help = Насколько показатель каждого места в среднем отличается от среднего по всем местам, с доверительным интервалом. Если интервал пересекает линию, перекоса нет; место с заметным перекосом обведено. Число под графиком — его размах.
batch-worst-maps = Худшие карты
batch-totals = создано: { $made }, не вышло: { $failed }
batch-interval = от { $low } до { $high }
equal = поровну
batch-outcome = итог
    .meaning = Мощь армии и героя после того, как бот сыграл карту

## The command line. A message that ends in -columns has a heading for each column, parted by semicolons.

cli-no-standard-output = не удаётся писать в стандартный вывод
cli-note = примечание
cli-warning = внимание
cli-error = ошибка
cli-free = любой
cli-cannot-read = не удаётся прочитать { $path }
cli-too-large = не удаётся прочитать { $path }: файл больше допустимых { $most } КиБ
cli-no-folder = не удаётся записать { $path }: нет папки { $folder }
cli-is-a-folder = не удаётся записать { $path }: это папка
cli-exists = файл { $path } уже есть; чтобы заменить его, добавьте --force
cli-cannot-write = не удаётся записать { $path }
cli-read-only = файл доступен только для чтения
cli-used-twice = не удаётся записать { $path }: команда использует этот файл и для другого
cli-cannot-write-in = не удаётся писать в папку { $folder }
cli-cannot-make-folder = не удаётся создать папку { $path }
cli-cannot-open = не удаётся открыть { $path }
cli-cannot-use = не удаётся использовать { $path }
cli-cannot-draw = не удаётся нарисовать { $path }
cli-cannot-play = не удаётся сыграть { $path }
cli-faction-count = фракций в --factions { $named }, а игроков на карте { $players }; укажите одну на всех или по одной на каждого
cli-day = { $day ->
        [none] никогда
       *[some] день { $day }
    }
cli-played-seat = { $number }{ $stuck ->
        [yes] { " " }(застрял)
       *[no] { "" }
    }
cli-ending-columns = игрок; мощь; первых мест; выход с респа; выход к противнику; присоединено Силы; потеряно Силы
cli-week-columns = неделя; армия, по игрокам; уровень; доход; шахты
cli-game-no-folder = в { $folder } нет игры: это не папка
cli-game-not-there = в { $folder } нет игры: там нет ни папки Maps, ни папки data с файлами .pak
cli-game-too-old = в { $folder } стоит версия «{ $edition }», а она не загрузит карту для версии «{ $wanted }»; добавьте --edition { $tag }
cli-game-has-mod = в { $folder } стоит мод MMH5.5, а в нём карта для версии «{ $wanted }» идёт без скриптов мода и может оказаться нечестной; чтобы играть с модом, добавьте --edition mmh55
cli-game-unknown-edition = не удаётся определить версию игры в { $folder }; этой карте нужна версия «{ $wanted }»
cli-game-not-found = Heroes V не найдены в обычных папках Ubisoft, GOG, Steam, Wine и Proton; укажите папку игры в --game или H5RMG_GAME
cli-game-no-data = у игры в { $folder } нет файлов .pak в папке data
cli-game-cannot-open = не удаётся открыть игру в { $folder }
cli-install-exists = файл { $path } уже есть, а --install ничего не заменяет
cli-installed-already = карта { $path } уже установлена
cli-install-denied = { $error }; запустите от имени администратора или уберите --install и скопируйте файл туда сами
cli-report-of-many = --report показывает одну карту, а не { $maps }
cli-no-maps = в { $path } нет файлов .h5m
cli-bare-gap-columns = показатель; разрыв; предел
cli-checksum = контрольная сумма { $checksum }
cli-held-to = Проверяемые правила
cli-rolled = Остаётся на волю случая
cli-unknown-objects = Неизвестен размер { $unknown } { $unknown ->
        [one] объекта
        [few] объектов
       *[other] объектов
    } (--game прочитает его из игры)
cli-choices = Решения автора карты, которые игре не мешают
cli-shortfalls = Что мешает более высоким уровням баланса, например
cli-faction = { $faction ->
        [none] из лобби
       *[some] { $faction }
    }
cli-player-columns = игрок; команда; фракция; старт; города; шахты; площадь; ценность; путь до противника; выход
cli-gap-columns = показатель; разрыв; предел; значения, по сторонам
cli-limit = { $limit }{ $is_kept ->
        [no] { " " }ПРЕВЫШЕН
       *[yes] { "" }
    }
cli-recruits = { $stacks ->
        [0] никого
       *[other] { $stacks } { $stacks ->
                [one] отряд
                [few] отряда
               *[other] отрядов
            }, Сила { $power } (в среднем { $expected })
    }
cli-prospect-columns = игрок; можно присоединить дипломатией; неделя пробития каждого прохода
cli-estimates = Оценки для сложности «{ $difficulty }»
cli-game-totals = есть { $present } из { $assets } файлов, на которые ссылается карта; прочитано размеров объектов: { $footprints }, из них новых для наших таблиц: { $learned }
cli-game-lacks = нет { $asset }
cli-game-unreadable = не читается: { $asset }
cli-game-differs = объект «{ $name }» не такой, как в наших таблицах ({ $pak }): { $text }
cli-game = Установленная игра
cli-more-kinds = и ещё { $more } { $more ->
        [one] вид
        [few] вида
       *[other] видов
    } (все покажет --all)
cli-more-faults = { $kind }: и ещё { $more } (все покажет --all)
cli-fault = { $kind }{ $unsure ->
        [yes] { " " }(неточно)
       *[no] { "" }
    }: { $text }
cli-no-manifest = без манифеста
cli-secret-seed = сид скрыт
cli-heading = { $file }: «{ $name }», { $players } { $players ->
        [one] игрок
        [few] игрока
       *[other] игроков
    }, размер { $size }{ $underground ->
        [yes] { " " }с подземельем
       *[no] { "" }
    }, { $origin }
cli-sound = карта исправна
cli-sound-but-for-choices = карта исправна, не считая решений автора
cli-not-sound = карта неисправна
cli-soundness-open = исправность не установлена
cli-fail = НЕ ПРОХОДИТ: { $faults } { $faults ->
        [one] нарушение
        [few] нарушения
       *[other] нарушений
    } на уровне баланса «{ $demanded }»
cli-pass = ПРОХОДИТ на уровне баланса «{ $demanded }»{ $exceptions }
cli-undecided = НЕ РЕШЕНО: бесспорных нарушений нет
cli-unproven = НЕ РЕШЕНО: нельзя подтвердить, что требования выполнены
cli-assets-missing = НЕ ПРОХОДИТ: в игре нет { $missing } из нужных карте файлов
cli-conclusion = { $outcome } ({ $soundness }{ $level ->
        [none] { "" }
       *[some] ; наивысший выдержанный уровень баланса: { $level }
    })
cli-needs-play = --weeks, --skill и --games нужны, только когда карты играет бот; добавьте --play
cli-tried = { $maps } { $maps ->
        [one] карта
        [few] карты
       *[other] карт
    } за { $seconds } с
cli-progress = { $bar } карт: { $done }, осталось { $time }
cli-no-threads = не удаётся запустить потоки
cli-no-combination = ни одно сочетание не даёт карты; при { $label }: { $reason }
cli-skipping = пропущено { $label }: { $reason }
cli-too-many-combinations = эти настройки дают { $count } { $count ->
        [one] сочетание
        [few] сочетания
       *[other] сочетаний
    }, а за один запуск можно не больше { $most }
cli-worst-caption = { $label }: { $measure }, разрыв { $gap }
cli-batch-totals = Сиды { $first }..{ $last }: { $made ->
        [one] создана { $made } карта
        [few] созданы { $made } карты
       *[other] создано { $made } карт
    }, не вышло { $failed }{ $interrupted ->
        [yes] , после чего запуск был прерван
       *[no] { "" }
    }.
cli-overview-columns = худшие разрывы при; создано; не вышло; попыток; { $measures }
cli-outcome-columns = итоговые разрывы при; медиана; 95%; худший; выход с респа; встреча; застрял
cli-attempts = создано { $made }, не вышло { $failed }; попыток на сид в среднем { $mean }, самое большее { $most_attempts }
cli-rejected = отклонено: { $reasons }
cli-spread-columns = разрыв; предел; медиана; 95%; худший; | первые попытки: медиана; 95%; худший
cli-worst-seed = худшая, { $measure } { $gap }: { $command }
cli-failed-seed = не вышло: { $command }
cli-bias = у места { $seats } { $measure } { $figures } от среднего (доверие 95%)
cli-bias-found = перекос мест: { $bias }
cli-bias-unknown = перекос мест: слишком мало карт, чтобы судить
cli-no-bias = перекос мест: не найден
cli-slight-bias = перекос мест: не найден; самое большее, { $bias }
cli-pacing = темп: выход с респа — { $leaves_home }, встреча — { $meeting }; после { $week }-й недели уровень { $level } и армия Силой { $army }; застрял на картах: { $stuck }
cli-lead = место { $seats } — { $share } (от { $low } до { $high })
cli-outcome-gap = итоговый разрыв: медиана { $median }, у 95% до { $p95 }, худший { $worst }
cli-leads = доля первых мест: { $leads }
cli-problems = { $count ->
        [0] в порядке
        [one] { $count } проблема
        [few] { $count } проблемы
       *[other] { $count } проблем
    }
cli-player-counts = игроков: { $players }
cli-size-for = { $size }+ для { $players }
cli-sizes = размеры: { $sizes }
cli-random-template = Новый граф зон для каждого сида: чем больше места на игрока, тем больше зон.
cli-other-folder = файлы .{ $extension } игра читает из папки { $folder }; в Maps она читает только .h5m
cli-odd-output = { $path } — не папка и не файл .h5m, .pak или .zip; чтобы создать папку, допишите в конце /
cli-code-fixes = --{ $setting } нельзя указать вместе с --code: код уже задаёт все настройки
cli-add-template = { $error } и добавьте --template ФАЙЛ
cli-note-on-map = карта { $number }: { $note }
cli-made-file = файл
cli-made-installed = установлена
cli-made-preview = картинка
cli-made-report = отчёт
cli-made-name = название
cli-made-fairness = баланс
cli-made-drawn-by = жеребьёвка
cli-made-seed = сид
cli-made-code = код
cli-made-checksum = SHA-256
cli-made-again = повторить
cli-level-and-gaps = { $level }{ $exceptions } (разрывы: { $gaps })
cli-seat-columns = место; цвет; команда; фракция; почва; кто играет
cli-the-computer = компьютер
cli-anybody = кто угодно
cli-pool-columns = файл; сид; код
cli-pool-index = Коды и контрольные суммы записаны в { $index }.
cli-secret-pool-columns = файл; контрольная сумма
cli-pool-drawn-by = В жеребьёвке участвовали: { $players }.
cli-secret-pool-index = Контрольные суммы записаны в { $index }, его можно публиковать. Коды лежат в { $codes }; выдавайте каждый перед началом его партии.
cli-secret-caution = У кого есть файл или код карты, тот может её посмотреть.
cli-no-randomness = система не выдаёт случайных чисел
cli-secret-with-seed = кто знает или угадает сид, тот сможет создать эту карту; уберите --seed, чтобы сид выбрался случайно
cli-secret-pool-with-seed = --seed нельзя указать для секретного набора: по одной карте можно было бы узнать остальные
cli-draw-is-secret = карта по жеребьёвке всегда секретная; уберите `secret = false` из пресета или --secret=false из команды
cli-draw-language = описание карты будет на английском, чтобы файл у всех совпал; для русского всем нужно добавить --map-language { $language }
cli-pledged = отправьте эту строку остальным сейчас. Ваш секрет лежит в { $file }; отправьте его, только когда придут заявки от всех
cli-secret-batch = серия берёт сиды из --seeds, так что их можно угадать; секретный набор создаёт `generate --secret --count N`

## The game's names, by their English ones. mechanics/data/README.md gives their sources.
## A ban also takes the names under .also.

name-eldritch-arrow = Магическая стрела
name-fist-of-wrath = Волшебный кулак
name-lightning-bolt = Молния
name-ice-bolt = Ледяная глыба
name-fireball = Огненный шар
name-circle-of-winter = Кольцо холода
name-chain-lightning = Цепь молний
    .also = Цепная молния
name-meteor-shower = Метеоритный дождь
name-implosion = Шок Земли
    .also = имплозия
name-armageddon = Армагеддон
name-weakness = Ослабление
name-slow = Замедление
name-vulnerability = Разрушающий луч
name-decay = Чума
name-suffering = Немощность
name-confusion = Рассеянность
name-frenzy = Берсерк
name-blindness = Ослепление
name-puppet-master = Подчинение
    .also = гипноз
name-curse-of-the-netherworld = Нечестивое слово
name-divine-strength = Божественная сила
name-haste = Ускорение
name-endurance = Каменная кожа
name-cleansing = Снятие чар
name-righteous-might = Карающий удар
name-deflect-missile = Уклонение
name-magical-immunity = Антимагия
name-teleportation = Телепорт
name-arcane-armor = Небесный щит
name-word-of-light = Святое слово
name-fire-trap = Огненная ловушка
name-wasp-swarm = Призыв осиного роя
name-phantom-forces = Создание фантома
name-earthquake = Землетрясение
name-raise-dead = Поднятие мёртвых
name-summon-elementals = Призыв элементалей
name-resurrection = Воскрешение
name-vessel-of-shalassa = Вызов корабля
    .also = Призыв корабля
name-instant-travel = Астральные врата
name-town-portal = Портал в Город
    .also = ТП, городской портал
name-summon-creatures = Вызов подкреплений
name-conjure-phoenix = Призыв феникса
name-firewall = Стена огня
name-stone-spikes = Каменные шипы
name-rune-of-charge = Руна энергии
name-rune-of-berserking = Руна берсеркерства
name-rune-of-magic-control = Руна магического надзора
name-rune-of-exorcism = Руна экзорцизма
name-rune-of-elemental-immunity = Руна стихийной невосприимчивости
name-rune-of-thunderclap = Руна громового раската
name-rune-of-battle-rage = Руна боевой ярости
name-rune-of-etherealness = Руна неосязаемости
name-rune-of-resurrection = Руна воскрешения
name-rune-of-dragonform = Руна драконьего обличья
name-sorrow = Скорбь
name-vampirism = Вампиризм
name-deep-freeze = Останавливающий холод
name-regeneration = Регенерация
name-divine-vengeance = Божественная месть
name-arcane-crystal = Кристалл тайного
name-summon-hive = Призыв улья
name-blade-barrier = Стена мечей
name-rallying-cry = Объединяющий клич
name-call-of-blood = Зов крови
name-word-of-the-chief = Слово вождя
name-fear-my-roar = Устрашающий рык
name-battlecry = Боевой клич
name-horde-s-anger = Ярость орды
name-sword-of-might = Меч Мощи
name-axe-of-the-mountain-lords = Секира горного короля
name-wand = Палочка с заклинанием
name-unicorn-horn-bow = Лук из рога Единорога
name-trident-of-the-titans = Трезубец Титанов
name-staff-of-the-netherworld = Посох Преисподней
name-shackles-of-the-last-man = Кандалы неизбежности
    .also = кандалы, Оковы войны
name-four-leaf-clover = Четырехлистный клевер
name-shield-of-crystal-ice = Ледяной щит
name-sextant-of-the-sea-elves = Секстант морских эльфов
name-lion-crown = Корона льва
name-all-seeing-crown = Корона всевидящего
name-armor-of-the-forgotten-hero = Доспехи Забытого Героя
name-breastplate-of-eldritch-might = Нагрудник огромной мощи
name-pendant-of-mastery = Кулон Мастерства
name-necklace-of-the-lion = Ошейник льва
name-necklace-of-the-bloody-claw = Ожерелье Кровавого Когтя
name-evercold-icicle = Кулон ледяных объятий
name-necklace-of-victory = Ожерелье победы
name-ring-of-lightning-protection = Кольцо защиты от молний
name-ring-of-vitality = Кольцо жизненной силы
name-ring-of-speed = Кольцо скорости
name-ring-of-the-broken-will = Кольцо сломленного духа
name-boots-of-the-swift-journey = Сапоги путешественника
name-golden-horseshoe = Золотая подкова
name-boots-of-the-open-road = Сапоги открытого пути
name-boots-of-magical-defense = Сапоги магической защиты
name-sack-of-endless-gold = Сума бесконечного золота
name-bag-of-endless-gold = Мешочек бесконечного золота
name-angel-wings = Крылья ангела
    .also = крылья
name-cape-of-the-lion-s-mane = Накидка с гривой льва
name-phoenix-feather-cape = Накидка из перьев феникса
name-cloak-of-death-s-shadow = Плащ Смертоносной Тени
name-turban-of-enlightenment = Тюрбан просвещенности
name-scale-mail-of-enlightenment = Кольчуга просвещенности
name-dragon-scale-armor = Доспехи из чешуи дракона
name-dragon-scale-shield = Щит из чешуи дракона
name-dragon-bone-greaves = Поножи из кости дракона
name-dragon-wing-mantle = Мантия из крыльев дракона
name-dragon-teeth-necklace = Ожерелье из зубов дракона
name-dragon-talon-crown = Корона из когтей дракона
name-dragon-eye-ring = Кольцо Глаз дракона
name-dragon-flame-tongue = Пламенный язык дракона
name-robe-of-sar-issus = Халат Сар-Иссы
name-staff-of-sar-issus = Посох Сар-Иссы
name-crown-of-sar-issus = Корона Сар-Иссы
name-ring-of-sar-issus = Кольцо Сар-Иссы
name-cuirass-of-the-dwarven-kings = Кираса короля гномов
name-greaves-of-the-dwarven-kings = Поножи короля гномов
name-helm-of-the-dwarven-kings = Шлем короля гномов
name-shield-of-the-dwarven-kings = Щит короля гномов
name-magic-scroll = Магический свиток с заклинанием
    .also = свиток
name-tear-of-asha = Слеза Асхи
    .also = Грааль
name-boots-of-levitation = Сапоги левитации
name-necromancer-s-helm = Шлем некроманта
name-armor-of-valor = Доспехи бесстрашия
name-windstrider-boots = Сапоги странника
name-moonblade = Лунный клинок
name-ring-of-celerity = Кольцо стремительности
name-elemental-waistband = Пояс элементалей
name-emerald-slippers = Изумрудные туфли
name-cloak-of-sylanna = Плащ Силанны
name-cursed-ring = Проклятое кольцо
name-tunic-of-the-carved-flesh = Туника из плоти
name-ring-of-caution = Кольцо предостережения
name-helm-of-chaos = Шлем Хаоса
name-pendant-of-conflux = Кулон Поглощения
name-sandals-of-the-blessed = Сандалии Святого
name-sandro-s-cloak = Плащ Сандро
name-ring-of-the-unrepentant = Кольцо Грешников
name-amulet-of-necromancy = Амулет некроманта
name-freida = Фрида
name-ring-of-the-shadowbrand = Кольцо Заклейменных Тенью
name-ogre-club = Дубина людоеда
name-ogre-shield = Щит людоеда
name-tome-of-destruction = Том магии Хаоса
name-tome-of-light-magic = Том магии Света
name-tome-of-dark-magic = Том магии Тьмы
name-tome-of-summoning-magic = Том магии Призыва
name-beginner-s-magic-wand = Волшебная палочка новичка
name-runic-war-axe = Рунный боевой топор
name-runic-war-harness = Рунная боевая упряжь
name-skull-of-markal = Череп Маркела
name-bearhide-wraps = Тайные защитные покровы
name-dwarven-smithy-hammer = Гномий кузнечный молот
name-rune-of-flame = Руна пламени
name-tarot-deck = Колода Таро
name-crown-of-leadership = Корона лидерства
name-mask-of-equity = Маска справедливости
name-edge-of-balance = На грани равновесия
name-ring-of-machine-affinity = Кольцо родства с машинами
name-horn-of-plenty = Рог изобилия
name-ring-of-banishment = Кольцо изгнания
name-book-of-power = Том Силы
name-treeborn-quiver = Изумительный колчан
name-princess-aelina = Принцесса Аэлина
name-nur = Нура
name-faiz = Фаиз
name-havez = Хафиз
name-razzak = Раззак
name-nathir = Назир
name-narxes = Нархиз
name-jhora = Ора
name-galib = Джалиб
name-yrbeth = Ирбет
name-lethos = Летос
name-eruina = Эрин
name-sorgal = Соргалл
name-sinitar = Синитар
name-kythra = Кифра
name-vayshan = Вайшан
name-yrwanna = Иранна
name-ebba = Ибба
name-brand = Бранд
name-erling = Эрлинг
name-ingvar = Ингвар
name-helmar = Хельмар
name-karli = Карли
name-inga = Инга
name-svea = Свея
name-rutger = Рутгер
name-vittorio = Витторио
name-maeve = Мив
name-laszlo = Ласло
name-ellaine = Эллайна
name-dougal = Дугал
name-klaus = Аксель
name-irina = Айрис
name-grawl = Грол
name-deleb = Дэлеб
name-alastor = Аластор
name-grok = Грок
name-nebiros = Ниброс
name-marbas = Марбас
name-nymus = Нимус
name-jezebeth = Джезебет
name-zoltan = Золтан
name-raven = Равэнна
name-kaspar = Каспар
name-naadir = Наадир
name-deirdre = Дейдра
name-vladimir = Влад
name-orson = Орсон
name-lucretia = Лукреция
name-kragh = Краг
name-urghat = Аргат
name-garuna = Гаруна
name-gorshak = Гошак
name-shak-karukat = Шак’Карукат
name-haggash = Хаггеш
name-telsek = Тилсек
name-kilghan = Киган
name-dirael = Дираэль
name-vinrael = Винраэль
name-gilraen = Гильраэн
name-ylthin = Ильфина
name-wyngaal = Вингаэль
name-anwen = Анвэн
name-talanar = Таланар
name-ossir = Оссир
name-haven-town = Город Ордена Порядка
name-sylvan-town = Город Лесного Союза
name-academy-town = Город Академии Волшебства
name-dungeon-town = Город Лиги Теней
name-necropolis-town = Город Некрополиса
name-inferno-town = Город Инферно
name-fortress-town = Город Северных Кланов
name-stronghold-town = Город Великой орды
name-sawmill = Лесопилка
name-ore-pit = Рудник
name-alchemist-s-lab = Алхимическая лаборатория
name-crystal-cavern = Пещера с кристаллами
name-sulfur-deposit = Залежи серы
name-gem-pond = Самоцветная шахта
name-gold-mine = Золотая шахта
name-abandoned-mine = Заброшенная шахта
name-dwarven-warren = Заповедник гномов
name-wood = Древесина
name-ore = Руда
name-mercury = Ртуть
name-crystal = Кристаллы
name-sulfur = Сера
name-gems = Самоцветы
name-gold = Золото
name-treasure-chest = Сундук с сокровищами
name-random-dwelling-tier-1 = Случайное строение 1-го уровня
name-random-dwelling-tier-2 = Случайное строение 2-го уровня
name-random-dwelling-tier-3 = Случайное строение 3-го уровня
name-random-dwelling-tier-4 = Случайное строение 4-го уровня
name-random-dwelling-tier-5 = Случайное строение 5-го уровня
name-random-dwelling-tier-6 = Случайное строение 6-го уровня
name-random-dwelling-tier-7 = Случайное строение 7-го уровня
name-marletto-tower = Башня Марлетто
name-mercenary-camp = Лагерь наёмников
name-star-axis = Планетарий
name-arena = Арена
name-war-academy = Боевая академия
name-school-of-magic = Школа волшебства
name-library-of-enlightenment = Библиотека просвещения
name-learning-stone = Дольмен знания
name-sylanna-s-ancient-tree-of-knowledge = Старейшие Силанны
name-sacrificial-altar = Жертвенный алтарь
name-witch-hut = Хижина ведьмы
name-memory-mentor = Ментор памяти
    .also = ментор
name-shrine-of-magic-level-1 = Храм магических чар
name-shrine-of-magic-level-2 = Храм магического пасса
name-shrine-of-magic-level-3 = Храм магического касания
name-magma-shrine = Святилище магмы
name-fountain-of-fortune = Фонтан удачи
name-idol-of-fortune = Идол удачи
name-temple = Храм
name-faerie-ring = Круг фей
name-rally-flag = Разорванный флаг
name-lake-of-the-scarlet-swan = Озеро алого лебедя
name-mother-earth-shrine = Храм Матери-Земли
name-fortuitous-sanctuary = Случайное святилище
name-eldritch-well = Волшебный колодец
name-eldritch-spring = Источник сверхъестественного обновления
    .also = Источник сверхестественного обновления
name-stables = Конюшни
name-fountain-of-youth = Источник вечной молодости
name-oasis = Оазис
name-windmill = Ветряная мельница
name-water-wheel = Водяная мельница
name-garden-of-the-wee-folk = Сад славного народца
name-crypt = Склеп
name-dwarven-treasury = Сокровищница гномов
name-blood-temple = Кровавый храм
name-elementals-stockpile = Башня элементалей
name-mage-vault = Сокровищница магов
name-treant-thicket = Чаща энтов
name-pyramid = Пирамида
name-dragon-utopia = Утопия драконов
    .also = утопия
name-sunken-temple = Затонувший храм
name-trading-post = Фактория
name-artifact-merchant-black-market = Лавка артефактов
    .also = чёрный рынок
name-tavern = Таверна
name-hill-fort = Форт на холме
name-hill-fort-with-upgrade-filter = Форт на холме (с ограничениями)
name-war-machine-factory = Мастерская боевых машин
name-arcane-library = Библиотека заклинаний
name-redwood-observatory = Обсерватория красного дерева
    .also = обсерватория
name-den-of-thieves = Воровское логово
name-cartographer = Картограф
name-hut-of-the-magi = Хижина мага
name-eye-of-the-magi = Око мага
name-obelisk = Обелиск
name-sanctuary = Святилище
name-astrologer-s-tower = Башня астролога
name-skeleton = Скелет
name-wagon = Повозка
name-tomb-of-the-warrior = Могила воина
name-two-way-monolith = Двухсторонний портал
    .also = монолит, Двусторонний портал
name-one-way-monolith-entrance = Односторонний портал (вход)
name-one-way-monolith-exit = Односторонний портал (выход)
name-subterranean-gate-surface = Вход в подземный мир
name-subterranean-gate-underground = Выход из подземного мира
name-garrison-evil = Гарнизон (тёмный)
name-garrison-dwarven = Гарнизон (гномий)
name-outpost = Застава
name-garrison-good = Гарнизон (светлый)
name-garrison-orcish = Гарнизон (орочий)
name-peasant-hut = Крестьянская хижина
name-archer-tower = Башня лучников
name-barracks = Казармы
name-haven-military-post = Застава Ордена Порядка
name-faerie-tree = Деревья фей
name-battledance-terrace = Площадка боевого танца
name-high-cabins = Дома на деревьях
name-sylvan-military-post = Застава Лесного Союза
name-gremlin-workshop = Мастерская гремлинов
name-stone-parapet = Каменный парапет
name-golem-forge = Кузница големов
name-academy-military-post = Застава Академии
name-battle-academy = Военная школа
name-blood-memorial = Кровавая арена
name-maze = Лабиринт
name-dungeon-military-post = Застава Лиги Теней
name-graveyard = Погост
name-forgotten-mound = Склеп (жилище Некрополиса)
name-ruined-tower = Разрушенная башня
name-necropolis-military-post = Застава Некрополиса
name-imp-crucible = Котёл бесов
name-demon-gate = Дьявольская башня
name-kennels = Адская псарня
name-inferno-military-post = Застава Инферно
name-militia-station = Дом щитов
name-fortress-tier-2-dwelling = Дом клинков
name-fortress-tier-3-dwelling = Палаты медведя
name-fortress-military-post = Застава Северных Кланов
name-goblin-dwelling = Гоблинские лачуги
name-centaur-dwelling = Застава кентавров
name-warrior-dwelling = Юрты воинов
    .also = Юрты войнов
name-stronghold-military-post = Застава Великой орды
name-refugee-camp = Лагерь беженцев
name-elemental-conflux = Слияние стихий
creature-peasant = Крестьяне
creature-conscript = Ополченцы
creature-archer = Лучники
creature-marksman = Арбалетчики
creature-footman = Мечники
creature-squire = Латники
creature-griffin = Грифоны
creature-imperial-griffin = Королевские грифоны
creature-priest = Монахи
creature-inquisitor = Инквизиторы
creature-cavalier = Рыцари
creature-paladin = Паладины
creature-angel = Ангелы
creature-archangel = Архангелы
creature-imp = Бесы
creature-familiar = Черти
creature-horned-demon = Демоны
creature-horned-overseer = Огненные демоны
creature-hell-hound = Адские гончие
creature-cerberus = Церберы
creature-succubus = Суккубы
creature-succubus-mistress = Демонессы
creature-hell-charger = Адские жеребцы
creature-nightmare = Кошмары
creature-pit-fiend = Пещерные демоны
creature-pit-lord = Пещерные владыки
creature-devil = Дьяволы
creature-arch-devil = Архидьяволы
creature-skeleton = Костяные воины
creature-skeleton-archer = Костяные лучники
creature-zombie = Зомби
creature-plague-zombie = Чумные зомби
creature-ghost = Привидения
creature-spectre = Призраки
creature-vampire = Вампиры
creature-vampire-lord = Высшие вампиры
creature-lich = Личи
creature-archlich = Архиличи
creature-wight = Умертвия
creature-wraith = Вестники смерти
creature-bone-dragon = Костяные драконы
creature-spectral-dragon = Призрачные драконы
creature-pixie = Феи
creature-sprite = Дриады
creature-blade-dancer = Танцующие с клинками
creature-war-dancer = Танцующие со смертью
creature-hunter = Эльфийские лучники
creature-master-hunter = Мастера лука
creature-druid = Друиды
creature-druid-elder = Верховные друиды
creature-unicorn = Единороги
creature-silver-unicorn = Боевые единороги
creature-treant = Энты
creature-ancient-treant = Древние энты
creature-green-dragon = Зелёные драконы
creature-emerald-dragon = Изумрудные драконы
creature-gremlin = Гремлины
creature-master-gremlin = Старшие гремлины
creature-stone-gargoyle = Каменные горгульи
creature-obsidian-gargoyle = Обсидиановые горгульи
creature-iron-golem = Железные големы
creature-steel-golem = Стальные големы
creature-mage = Маги
creature-archmage = Архимаги
creature-djinn = Джинны
creature-djinn-sultan = Султаны джиннов
creature-rakshasa-rani = Принцессы ракшас
creature-rakshasa-raja = Раджи ракшас
creature-colossus = Колоссы
creature-titan = Титаны
creature-scout = Лазутчики
creature-assassin = Ассасины
creature-blood-maiden = Бестии
creature-blood-fury = Фурии
creature-minotaur = Минотавры
creature-minotaur-guard = Минотавры-стражи
creature-dark-raider = Наездники на ящерах
creature-grim-raider = Тёмные всадники
creature-hydra = Гидры
creature-deep-hydra = Пещерные гидры
creature-shadow-witch = Сумеречные ведьмы
creature-shadow-matriarch = Владычицы тени
creature-shadow-dragon = Сумеречные драконы
creature-black-dragon = Чёрные драконы
creature-fire-elemental = Огненные элементали
creature-water-elemental = Водные элементали
creature-earth-elemental = Земные элементали
creature-air-elemental = Воздушные элементали
creature-death-knight = Рыцари смерти
creature-phoenix = Фениксы
creature-defender = Защитники гор
creature-shieldguard = Воители
creature-spearwielder = Метатели копья
creature-skirmisher = Мастера копья
creature-bear-rider = Наездники на медведях
creature-blackbear-rider = Хозяева медведей
creature-brawler = Костоломы
creature-berserker = Берсерки
creature-rune-priest = Жрецы Рун
creature-rune-patriarch = Жрецы Арката
creature-thane = Таны
creature-flame-lord = Ярлы
creature-fire-dragon = Огненные драконы
creature-magma-dragon = Лавовые драконы
creature-brute = Лендлорды
creature-crossbowman = Стрелки
creature-vindicator = Ревнители веры
creature-battle-griffin = Боевые грифоны
creature-zealot = Адепты
creature-champion = Рыцари Изабель
creature-seraph = Серафимы
creature-wolf = Волки
creature-manticore = Мантикоры
creature-mummy = Мумии
creature-goblin = Гоблины
creature-goblin-trapper = Трапперы
creature-centaur = Кентавры
creature-centaur-nomad = Кочевые кентавры
creature-warrior = Орочьи воины
creature-mauler = Орочьи бойцы
creature-shaman = Шаманки
creature-sky-daughter = Дочери неба
creature-slayer = Убийцы
creature-executioner = Палачи
creature-wyvern = Виверны
creature-foul-wyvern = Тёмные виверны
creature-cyclops = Циклопы
creature-untamed-cyclops = Свободные циклопы
creature-vermin = Дьяволята
creature-horned-grunt = Старшие демоны
creature-firehound = Огненные гончие
creature-succubus-seducer = Искусительницы
creature-hell-stallion = Кони преисподней
creature-pit-spawn = Пещерные отродья
creature-arch-demon = Архидемоны
creature-stalker = Ловчие
creature-blood-sister = Мегеры
creature-minotaur-taskmaster = Минотавры-надсмотрщики
creature-brisk-raider = Проворные наездники
creature-foul-hydra = Тёмные гидры
creature-shadow-mistress = Хозяйки ночи
creature-red-dragon = Красные драконы
creature-dryad = Нимфы
creature-wind-dancer = Танцующие с ветром
creature-arcane-archer = Лесные стрелки
creature-high-druid = Старшие друиды
creature-pristine-unicorn = Светлые единороги
creature-savage-treant = Дикие энты
creature-crystal-dragon = Кристаллические драконы
creature-skeleton-warrior = Костяные воители
creature-rot-zombie = Гниющие зомби
creature-poltergeist = Духи
creature-vampire-prince = Князья вампиров
creature-lich-master = Высшие личи
creature-banshee = Баньши
creature-ghost-dragon = Астральные драконы
creature-gremlin-saboteur = Гремлины-вредители
creature-elemental-gargoyle = Стихийные горгульи
creature-magnetic-golem = Обсидиановые големы
creature-battle-mage = Боевые маги
creature-djinn-vizier = Визири джиннов
creature-rakshasa-kshatra = Кшатрии ракшас
creature-storm-titan = Громовержцы
creature-mountain-guard = Горные стражи
creature-harpooner = Гарпунеры
creature-whitebear-rider = Северные наездники
creature-battlerager = Воины Арката
creature-rune-keeper = Жрецы Пламени
creature-thunder-thane = Эрлы
creature-lava-dragon = Драконы Арката
creature-goblin-witch-doctor = Колдуны гоблинов
creature-centaur-marauder = Боевые кентавры
creature-warmonger = Вармонгеры
creature-earth-daughter = Дочери земли
creature-chieftain = Вожаки
creature-paokai = Паокаи
creature-bloodeyed-cyclops = Кровоглазые циклопы
name-haven = { faction-haven }
    .also = Орден, люди
name-sylvan = { faction-sylvan }
    .also = эльфы
name-academy = { faction-academy }
    .also = Академия
name-dungeon = { faction-dungeon }
    .also = Лига, тёмные эльфы
name-necropolis = { faction-necropolis }
    .also = нежить
name-inferno = { faction-inferno }
name-fortress = { faction-fortress }
    .also = гномы
name-stronghold = { faction-stronghold }
    .also = Орда, орки

## Names that no source had. They are model-written, and the game may show others.

name-random-town = Случайный город
name-random-monster-tier-1 = Случайный монстр (уровень 1)
name-random-monster-tier-2 = Случайный монстр (уровень 2)
name-random-monster-tier-3 = Случайный монстр (уровень 3)
name-random-monster-tier-4 = Случайный монстр (уровень 4)
name-random-monster-tier-5 = Случайный монстр (уровень 5)
name-random-monster-tier-6 = Случайный монстр (уровень 6)
name-random-monster-tier-7 = Случайный монстр (уровень 7)
name-random-monster-any-tier = Случайный монстр (любой)
name-random-artifact-minor = Случайный артефакт (малый)
name-random-artifact-major = Случайный артефакт (великий)
name-random-artifact-relic = Случайный артефакт (реликвия)
name-random-artifact-any = Случайный артефакт (любой)
name-random-resource = Случайный ресурс
name-campfire = Костёр
name-crystal-of-revelation = Кристалл откровения
name-gargoyle-stonevault = Хранилище горгулий
name-prison = Тюрьма
name-anti-magic-garrison = Антимагический гарнизон
name-shipyard = Верфь
name-boat-junk = Корабль (джонка)
name-boat-galley = Корабль (галера)
name-lighthouse = Маяк
name-buoy = Буй
name-mermaids = Русалки
name-sirens = Сирены
name-whirlpool = Водоворот
name-sea-chest = Морской сундук
name-flotsam = Обломки
name-shipwrecked-peasant = Потерпевший крушение (крестьянин)
name-shipwrecked-footman = Потерпевший крушение (мечник)
name-wrecked-galleon = Разбитый галеон
name-wrecked-galley = Разбитая галера
name-wrecked-junk = Разбитая джонка
name-derelict-galleon = Покинутый галеон
name-derelict-galley = Покинутая галера
name-derelict-junk = Покинутая джонка
name-sea-cartographer = Морской картограф
name-sign = Указатель
name-hero = Герой
name-hall-of-darkness = Зал тьмы
name-magic-pyre = Магический костёр
name-elemental-conflux-all-four = Слияние стихий (все четыре)
name-keymaster-tent-red = Шатёр ключника (красный)
name-border-guard-red = Страж границы (красный)
name-keymaster-tent-blue = Шатёр ключника (синий)
name-border-guard-blue = Страж границы (синий)
name-keymaster-tent-green = Шатёр ключника (зелёный)
name-border-guard-green = Страж границы (зелёный)
name-keymaster-tent-yellow = Шатёр ключника (жёлтый)
name-border-guard-yellow = Страж границы (жёлтый)
name-keymaster-tent-orange = Шатёр ключника (оранжевый)
name-border-guard-orange = Страж границы (оранжевый)
name-keymaster-tent-teal = Шатёр ключника (бирюзовый)
name-border-guard-teal = Страж границы (бирюзовый)
name-keymaster-tent-purple = Шатёр ключника (фиолетовый)
name-border-guard-purple = Страж границы (фиолетовый)
name-keymaster-tent-tan = Шатёр ключника (коричневый)
name-border-guard-tan = Страж границы (коричневый)
name-artifacts = артефакты
    .also = арты
name-minor-artifacts = малые артефакты
    .also = миноры
name-major-artifacts = великие артефакты
    .also = мажоры
name-relics = реликвии
    .also = реликты, релики
name-random-artifacts = случайные артефакты
name-chests = сундуки
name-banks = сокровищницы
    .also = банки существ, банки
name-shrines = храмы заклинаний
name-dwellings = жилища
    .also = жилища существ
name-shops = лавки
    .also = магазины
name-stat-boosters = повышалки статов
    .also = статники
name-garrisons = гарнизоны
name-necromancy = некромантия
    .also = некроманты
name-joiners = присоединения
    .also = присоединение, дипломатия
name-flight = полёт

## The built-in templates, whose own files describe them in English

about-2sm4d = Дуэль по мотивам 2SM4d(3): лёгкие обходные пути через спорные города и мощная охрана на коротком.
about-6lm10a = Дуэль по мотивам 6lm10a: просторные земли, много городов, лёгкая охрана и несколько путей к противнику.
about-archipelago = У каждого свой остров с запертой сокровищницей. На богатый остров ведут порталы, к дальним можно только доплыть.
about-backyard = Дуэль: отфармите свой богатый задний двор, а потом пробейте единственную сильную охрану на пути к противнику.
about-belt = У каждого своя трежери, и все они соединены в пояс, на котором и идёт война.
about-cross = Jebus Cross до шести игроков: просторный респ с двумя городами и одна мощная охрана перед очень богатой пустыней.
about-diamond = Дуэль по мотивам Diamond: четыре трежери вокруг каждого респа, а из городов между ними порталы ведут к противнику.
about-epic = Второй город по дороге, а за ним огромный центр, который нужен всем.
about-frontier = Два фланга выходят к двум соседям, а короткий путь ведёт к призу в центре.
about-harbours = Центр держат гарнизоны. Кто выйдет в море, найдёт богатый остров и чёрный ход к противнику.
about-homestead = Долгое развитие в одиночку: два города с сокровищницами, которые никто не оспорит, и одно место встречи.
about-islands = Дорог к противнику нет: каждый респ закрыт, а на богатый остров ведёт только портал.
about-jebus = Jebus Cross, как его играют в лигах: три города на респе и гонка за пробитие в пустыню.
about-lethos = Дуэль по мотивам Lethos из IRMG: охрана всё сильнее, зоны всё богаче, и много путей на ту сторону.
about-marsh = Для команд, по мотивам Around a Marsh: сильная охрана между городами и богатое болото для внезапных атак.
about-mt-diamond = Дуэль по мотивам зеркального Diamond: три лёгкие трежери с городами между ними и один трудный портал к противнику.
about-mt-jebus = Дуэль по мотивам зеркального Jebus: каждый пробивается в свою пустыню, а между пустынями открытый портал.
about-nostalgia = По мотивам Mini-Nostalgia: три своих города, три сокровищницы и одна мощная охрана перед противником.
about-prize-ring = Дуэль: два фланга ведут к противнику в обход, а богатый город в центре берётся одним тяжёлым боем.
about-ring = Между каждыми двумя соседями лежат сокровища: кто первым пришёл, тот и забрал.
about-spider-duel = Дуэль по мотивам Spider из IRMG: три лёгкие зоны у дома, и за каждой длинная цепочка тяжёлых боёв до противника.
about-spider = По мотивам Spider: от каждого старта до трёх городов лишь лёгкая охрана, а за каждым городом сокровищница.
about-star = Коротко и остро: все дороги ведут в один богатый центр.
about-team-cross = Для команд: союзники вместе чистят трежери, а команды встречаются в центре.
about-team-ring = Для команд: у каждого игрока свой задний двор, а у каждой команды фронт, граничащий с соседней.
about-ultima = У каждого три города треугольником, а за ними кольцо сокровищ вокруг ядра.
about-underworld = На поверхности безопасно и бедно; сокровища и единственный путь к противнику лежат под землёй.
about-web = Много маленьких зон и много путей между ними: разведка и темп важнее одной большой армии.

## The page

page-language-name = Русский
page-language = Язык
page-translation = Русский перевод написан языковой моделью.
page-title = Честные случайные карты для Героев V
page-intro = Выберите игру, создайте карту и отправьте её код остальным. Ничего не уходит с этого компьютера.
page-loading = Генератор загружается…
page-cannot-start = Генератор не запускается. Нужен браузер 2023 года или новее. ({ $cause })
page-crash = h5rmg неожиданно остановился ({ $cause }). Это ошибка программы; возможно, с другим сидом её не будет.
page-tab-host = Создать карту
page-tab-league = Жеребьёвка
page-tab-check = Проверить карту
page-tab-editor = Редактор шаблонов
page-untried = Ни одну карту ещё не запускали в самой игре; каждая проверяется по формату файлов и правилам игры.
page-about = О программе
page-release = h5rmg { $release }, ревизия генератора { $revision }.
page-about-licences = h5rmg распространяется по лицензии MIT. Надписи на картинках набраны шрифтом Ubuntu Light, © Canonical Ltd, по лицензии Ubuntu Font Licence 1.0.
page-undo = Отменить
page-dismiss = Закрыть сообщение
page-copied = Скопировано
page-copy-by-keys = Нажмите Ctrl+C
page-one-file = Перетаскивайте по одному файлу. Ни один из этих не открыт.
page-unreadable = Браузер не может прочитать { $file }. Может быть, это папка?
page-stray-drop = Файл не открыт. Перетащите его в пунктирную рамку для шаблонов, пресетов или карт.
page-unsaved = Браузер не даёт странице ничего сохранить. Настройки, эти карты и секрет жеребьёвки пропадут при перезагрузке.
page-settings-damaged = Сохранённые настройки не удалось прочитать, поэтому выставлены обычные.

# The ready games

page-games = Во что играем?
page-game-duel = Дуэль
    .help = Один на один
page-game-pairs = 2 на 2
    .help = Союзники начинают рядом
page-game-all = Каждый за себя
    .help = Четыре игрока
page-game-friends = Друзья против компьютера
    .help = Трое против двоих
page-game-league = Лига
    .help = Тайная карта, экспертный баланс
page-changed = Изменено: { $changes }.
page-kept = Осталось как было: { $kept }.
page-default = по умолчанию
page-reset = Сбросить все настройки
page-was-reset = Настройки, название и сид сброшены.

# The settings. An attribute named after a value is the help while that value is picked.
# Values have the library's names, unless a page-value message has another.

page-fold-land = Размер, море и подземелье
page-fold-fairness = Баланс и сложность
page-fold-rules = Баны и свои правила
page-fold-map = Название, сид и тайна
page-fold-presets = Пресеты
page-automatic = Авто
page-automatic-is = Авто: { $value }
page-switch-true = да
page-switch-false = нет
page-implied = Всё равно включено: этого требует шаблон или жеребьёвка.
page-imposed = Это задаёт шаблон. { $setting }.
page-go-to-setting = Показать настройку
page-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
page-setting-players = Игроки
page-setting-teams = Команды
page-value-teams =
    .none = Каждый за себя
page-setting-edition = Версия игры
page-value-edition =
    .base = Без дополнений
page-setting-size = Размер
    .help = Клеток по стороне. «Авто» учитывает игроков, море и шаблон.
page-setting-water = Море
    .help = Моря нет, если только его нет в самом шаблоне.
    .none = Только суша.
    .coast = Море вокруг земель: добыча, островки и второй путь к врагу.
    .islands = По острову на игрока или команду, а между ними порталы.
page-setting-underground = Подземелье
    .help = Второй уровень карты.
page-setting-tear-of-asha = Слеза Асхи
    .help = Зарыта на общей земле; у каждого игрока по три обелиска.
page-setting-fairness = Баланс
    .none = Без обещаний: земли одного игрока могут быть намного лучше.
    .basic = Земли равны по ценности, но наполнены по-разному.
    .advanced = Равная ценность и одинаковая охрана проходов и первых шахт.
    .expert = Всё одинаково, только артефакты разные в пределах класса.
page-setting-mirror = Зеркало
    .help = Одна и та же земля для 2 или 4 игроков, клетка в клетку.
page-mirror-fairness = У зеркала экспертный баланс. Без него вернётся «{ $level }».
page-setting-monsters = Монстры
    .help = В отряде около 15 существ у слабых, 30 у обычных, 60 у сильных и 100 у очень сильных. У запредельных счёт доходит до миллионов.
page-value-monsters =
    .omfg = Запредельные
page-setting-resources = Ресурсы
    .help = Сколько на карте шахт, зданий и сокровищ.
page-setting-bonus = Стартовый бонус
    .help = Один на всех, если только каждый не выбирает свой в лобби.
page-value-bonus =
    .lobby = В лобби
page-setting-handicap = Фора компьютеру
    .none = Компьютер начинает так же, как люди.
    .mild = Город, отстроенный до второго жилища, лесопилка и рудник.
    .strong = Цитадель, четыре жилища и по шахте каждого вида, какой есть на его землях.
page-setting-no-instant-travel = Без «Астральных врат» и полёта
    .help = Запрещает заклинание и артефакты, с которыми герой летает.
page-setting-no-necromancy = Без некромантии
    .help = Запрещает героев Некрополиса. Игрок за Некрополис начинает без героя.
page-setting-no-puppet-master = Без «Подчинения»
    .help = Запрещает это заклинание.
page-setting-no-joiners = Без присоединений
    .help = Монстры всегда сражаются и не присоединяются к герою.
page-setting-no-minimap = Без миникарты
    .help = В лобби не будет картинки местности.
page-setting-secret = Тайная карта
    .help = Сид выбирается случайно и не попадает в название и описание карты.
page-setting-map-language = Язык описания карты
    .help = Это описание видно в лобби. Код даёт один и тот же файл, на каком бы языке его ни открыли.
page-secret-typed = Сид, который вы ввели сами, для вас не тайна. Очистите поле, и он будет выбран случайно.
page-name = Название
    .placeholder = Автоматическое
    .help = Под ним карта стоит в списке игры.
page-seed = Сид
    .placeholder = Каждый раз новый
    .help = То же число с теми же настройками даёт ту же карту.
    .drawn = Сид берётся из жеребьёвки, поэтому этот не используется.
page-bad-seed = Сид — это целое число от 0 до 18446744073709551615.
page-from-draw = Сид из жеребьёвки
    .help = Выбрать карту не может никто, даже хост. См. вкладку «Жеребьёвка».

# Seats

page-seats = Места
page-team = Команда { $team }
page-setting-factions = Фракции
page-value-factions =
    .random = Выбор в лобби
    .lobby = Выбор в лобби
page-setting-terrains = Местность
page-value-terrains =
    .native = Родная
page-setting-computer = Компьютер
page-seat-faction = Фракция места { $seat }
page-seat-terrain = Местность места { $seat }
page-seat-computer = Компьютер занимает место { $seat }
page-native = Каждая фракция начинает на родной местности
    .help = Никого не замедляет только трава.
page-native-is = Родная: { $terrain }
page-native-open = { $terrain }, пока не выбрана фракция
page-seats-unused =
    { $count ->
        [1] Ваш выбор для места { $seats } при таком числе игроков не используется.
       *[other] Ваш выбор для мест { $seats } при таком числе игроков не используется.
    }

# Templates, bans and presets

page-setting-template = Шаблон
page-template-random = Случайный
    .help = Для каждой карты новая схема зон и проходов.
page-template-for = на { $players }
page-template-drop = Перетащите или выберите файл шаблона
page-template-formats = .toml из h5rmg, .xdb из игры или .irt
page-template-players =
    { $count ->
        [one] Он рассчитан на { $count } игрока, а у вас выбрано { $seated }.
       *[other] Он рассчитан на { $count } игроков, а у вас выбрано { $seated }.
    }
page-template-unkept = Файл шаблона { $file } не сохранился при перезагрузке. Перетащите его снова.
page-template-seat = Поставить { $count }
page-template-problems =
    { $count ->
        [one] В файле { $count } ошибка:
        [few] В файле { $count } ошибки:
       *[many] В файле { $count } ошибок:
    }
page-template-notes =
    { $count ->
        [one] При чтении сделано { $count } изменение
        [few] При чтении сделано { $count } изменения
       *[many] При чтении сделано { $count } изменений
    }
page-setting-ban = Баны
page-value-ban =
    .none = Нет
page-ban-search = Поиск по названию
page-ban-list = Заклинания, артефакты, герои и объекты
page-ban-no-match = Таких названий нет. Нажмите Enter, чтобы найти ближайшее.
page-ban-lift = Снять бан: { $name }
page-ban-group =
    .spell = заклинание
    .artifact = артефакт
    .hero = герой
    .object = объект
    .faction = фракция
    .kind = вся группа
page-presets-help = Пресет — это файл с настройками вашей компании; его читает и командная строка. В правила не входят игроки, команды и места.
page-preset-drop = Перетащите или выберите пресет
page-preset-save-rules = Сохранить правила
page-preset-save-game = Сохранить с игроками и местами
page-preset-loaded = Пресет { $file } загружен.
page-preset-refused = { $file }: { $cause }
    Ваши настройки не изменились.
page-preset-needs-template = нужен файл шаблона { $file }; сначала перетащите его в рамку для шаблонов
page-preset-unsaved = Ничего не сохранено, потому что с этими настройками карты не получится: { $cause }
page-preset-saved = Сохранено как { $file }.
page-preset-left-out = Не вошло: { $left }.
page-preset-beside = Держите { $file } рядом с ним.

# Maps

page-code-label = Хост прислал код?
page-code-make = Создать по коду
page-code-drop = Перетащите или выберите файл шаблона от хоста
page-several-codes = В этом тексте несколько кодов. Вставьте только нужный.
page-make = Создать карту
page-your-map = Ваша карта
page-no-map-yet = Здесь появится ваша карта, её код и оценка баланса. Картинка скрыта, пока вы сами её не откроете.
page-making =
    { $count ->
        [1] Создаём карту…
        [one] Создаём { $count } карту…
        [few] Создаём { $count } карты…
       *[many] Создаём { $count } карт…
    }
page-no-map = Карта не создана.
page-earlier-map = Ниже — предыдущая карта.
page-stale = После создания этой карты настройки изменились.
page-origin-code = Создана по коду, с настройками из кода.
page-origin-history = Одна из прошлых карт, с её тогдашними настройками.
page-download = Скачать карту
    .help = Положите { $file } в папку Maps до запуска игры.
page-send = Отправьте это остальным игрокам
    .help = Они вставят код на этой странице и получат тот же файл.
page-copy-code = Копировать код
page-send-template = Вместе с кодом отправьте файл шаблона { $file }: без него карты не получится.
page-download-template = Скачать шаблон
page-adopt = Взять настройки этой карты
page-adopted = Выставлены настройки этой карты.
page-column-seat = Место
page-column-faction = Фракция
page-column-terrain = Местность
page-history = Созданные карты
    .help =
        { $count ->
            [one] В этом браузере хранится { $count } последняя.
            [few] В этом браузере хранятся { $count } последние.
           *[many] В этом браузере хранятся { $count } последних.
        }
page-history-damaged = Часть сохранённого списка не удалось прочитать, и она пропущена.
page-history-forget = Забыть эти карты
page-history-forgotten =
    { $count ->
        [one] Забыта { $count } карта.
        [few] Забыты { $count } карты.
       *[many] Забыто { $count } карт.
    }

# Verdicts. $state is "playable" where a designer's choices fall short of h5rmg's standards.

page-verdict-fair =
    { $state ->
        [playable] Карта играбельна
       *[sound] Карта исправна
    }, баланс { $level ->
        [basic] базовый
        [advanced] продвинутый
       *[expert] экспертный
    }.
page-verdict-no-promise =
    { $state ->
        [playable] Карта играбельна
       *[sound] Карта исправна
    }, но баланс не обещан.
page-verdict-meets =
    { $level ->
       *[none] Она не отвечает ни одному уровню баланса.
        [basic] Она отвечает базовому балансу.
        [advanced] Она отвечает продвинутому балансу.
        [expert] Она отвечает экспертному балансу.
    }
page-verdict-no-level = Ни один уровень баланса подтвердить нельзя.
page-verdict-fails = Карта не проходит проверку.
page-verdict-unsound = Карта не проходит проверку: она неисправна.
page-verdict-no-fault = Не решено: бесспорных ошибок нет.
page-verdict-unproven = Не решено: нельзя показать, что карта отвечает требованиям.
page-verdict-except = С оговоркой: { $caveat }.
page-designers-choices =
    { $count ->
        [one] В полном отчёте { $count } решение автора, не мешающее игре.
        [few] В полном отчёте { $count } решения автора, не мешающих игре.
       *[many] В полном отчёте { $count } решений автора, не мешающих игре.
    }
page-veiled =
    { $count ->
        [one] { $count } замечание выдало бы устройство карты, поэтому скрыто вместе с ней.
        [few] { $count } замечания выдали бы устройство карты, поэтому скрыты вместе с ней.
       *[many] { $count } замечаний выдали бы устройство карты, поэтому скрыты вместе с ней.
    }
page-gaps = Разрывы между лучшей и худшей стороной
page-column-measure = Мера
page-column-gap = Разрыв
page-column-limit = Предел
page-measure =
    .towns = Свои города
    .walk = Путь до врагов, городов и шахт
    .area = Свободная земля
    .value = Ценность того, что на ней
    .gate = Охрана на пути к врагу
    .toll = Охрана на пути к городам и шахтам
    .stock = Несовпадающие объекты
    .prize = Путь до общих призов
    .voyage = Пути по морю
page-gap-unsure = { $gap } (неточно)
page-gap-over = { $gap } (выше предела)
page-gap-unmeasured = не измерен
page-limit-free = любой
page-limit-equal = поровну
page-veil = Показать карту (спойлер)
page-picture = Карта сверху: города, шахты и охрана
    .enlarge = Открыть в полном размере
page-drawing = Рисуем…
page-doubt = Неточно: { $doubt }
page-more-findings = И ещё { $count } — в полном отчёте.
page-play = Пусть сыграет бот
page-playing = Бот играет за каждого игрока…
page-report = Скачать полный отчёт
page-reporting = Пишем отчёт…
page-check = Проверка любой карты
    .help = Нашей или чужой: исправна ли она и кому выгодна? Картинка скрыта, пока вы сами её не откроете.
page-check-level = Требуемый баланс
page-check-promised = Какой она обещает
page-check-drop = Перетащите или выберите карту
page-checking = Проверяем { $file }…
page-check-refused = Не удаётся открыть { $file }: { $cause }

# Leagues

page-league-limit = У кого есть файл карты или её код, тот может её рассмотреть. Тайна мешает лишь разведать карту заранее.
page-draw = Совместная жеребьёвка
page-draw-about = Сид складывается из секретов всех игроков, поэтому никто, даже хост, не может выбрать карту или разведать её заранее. Каждый игрок проходит эти шаги на своей копии страницы.
page-draw-agree = Договоритесь о настройках
    .help = Это первый шаг. Кто меняет настройки, когда секреты уже открыты, тот выбирает из нескольких карт.
page-draw-pledge = Отправьте свою заявку
    .help = Она закрепляет ваш секрет, не раскрывая его. Отправьте её в чат.
page-draw-player = Ваше имя
page-draw-make-pledge = Создать заявку
page-draw-copy-pledge = Копировать заявку
page-draw-secret = Когда есть все заявки, отправьте свой секрет
    .help = Последний может вычислить карту раньше всех, поэтому за отказ открыть секрет стоит засчитывать поражение. Не используйте секрет дважды.
page-draw-reveal = Все заявки есть: показать мой секрет
page-draw-copy-secret = Копировать секрет
page-draw-chat = Вставьте чат
    .help = Все заявки и секреты, включая ваши. Посторонние слова не мешают.
page-draw-has-secret = { $player }: заявка и секрет
page-draw-lacks-secret = { $player }: заявка есть, секрета пока нет
page-draw-left-out = Вашей заявки ({ $player }) здесь нет, поэтому вас эта жеребьёвка не защищает.
page-draw-complete =
    { $count ->
        [2] Оба секрета сходятся с заявками.
        [one] { $count } секрет сходится с заявкой.
        [few] Все { $count } секрета сходятся с заявками.
       *[many] Все { $count } секретов сходятся с заявками.
    }
page-draw-map = Создайте карту
    .help = Хост создаёт её и отправляет код. Остальные проверяют код здесь, а настройки — когда создают по нему карту.
page-draw-number = Номер карты
page-bad-number = Номер карты — это целое число, начиная с 1.
page-draw-use = Взять сид из жеребьёвки
page-draw-in-use = Теперь сид берётся из жеребьёвки, карта № { $number }. Проверьте настройки и создайте карту.
page-draw-code = Код от хоста
page-draw-verify = Проверить код
page-draw-same-seed = В этом коде сид карты № { $number } из жеребьёвки.
page-draw-other-seed = Сид в этом коде — не тот, что у карты № { $number } из жеребьёвки.
page-draw-empty = В жеребьёвке ещё нет заявок. Вставьте их вместе с секретами на вкладке «Жеребьёвка».
page-draw-new = Начать новую жеребьёвку
page-draw-cleared = Ваша заявка, ваш секрет и чат стёрты.
page-draw-damaged = Сохранённую жеребьёвку не удалось прочитать. Создайте новую заявку.

## The template editor

editor-loading = Редактор открывается…
editor-new = Новый
editor-open = Открыть
    .title = Открыть шаблон
    .help = Всё, что вы изменили, остаётся в этом браузере как черновик.
editor-undo = Отменить (Ctrl+Z)
editor-redo = Повторить (Ctrl+Y)
editor-text = Текст
editor-save = Сохранить
editor-host = Взять для игры
editor-close = Закрыть
editor-saved-faulty = Файл сохранён и снова откроется здесь, но карты не даст, пока не исправлены ошибки.
editor-host-faulty = Сначала исправьте ошибки под схемой: шаблон пока не даёт карты.
editor-not-kept = Этот браузер не хранит черновики. Сохраните файл, прежде чем уйти со страницы.
editor-damaged-draft = Черновик, который хранился в браузере, повреждён, и открыть его не удалось.
editor-comments-kept = Комментарии из файла не потеряны. Каждый лежит в панели своей зоны, связи или шаблона и будет записан над ними.
editor-import = Шаблон импортирован: { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
       *[other] { $count } замечаний
    }
    .comments = Он сохранится в формате TOML, без комментариев исходного файла.

editor-drop = Перетащите или выберите файл шаблона
    .kinds = .toml, .xdb из игры или .irt из IRMG
editor-drafts = Ваши черновики
editor-built-in = Начать с готового
editor-random = Каждый раз новая схема, какую случайный шаблон строит для двух игроков.
editor-hosted = Файл, выбранный для игры.
editor-unnamed = Без названия
editor-unkept = Хранится, только пока открыта страница.
editor-draft = { $count ->
        [one] { $count } зона
        [few] { $count } зоны
       *[other] { $count } зон
    }, { $time }
editor-discard = Удалить черновик
editor-restore = Вернуть

editor-canvas = Зоны и связи
editor-add-zone = Новая зона
editor-add-shared = Общая зона
editor-link = Связать
editor-duplicate = Дублировать зону
editor-delete = Удалить
editor-zoom-in = Приблизить
editor-zoom-out = Отдалить
editor-fit = Показать всё
editor-tidy = Расставить зоны
editor-line-up = Игра
editor-usual-players = Обычный состав
editor-players = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
editor-hint = Потяните синий «+» зоны на другую зону, чтобы связать их, или на пустое место, чтобы добавить новую. Положение зоны меняет только схему, а не карту.
editor-hint-linking = Теперь выберите, с какой зоной связать; можно и с копией у соседа. Esc — отмена.
editor-keyboard = Клавиатура
editor-hint-keys = Tab — к следующей зоне или связи, Enter — в её панель, Esc — обратно. Стрелки двигают зону, N добавляет новую, D дублирует, Delete удаляет. L начинает связь; Enter на зоне ведёт её туда, а Shift+Enter — к копии у следующего игрока.
editor-only-neighbours = Связь может вести только в зону соседнего игрока.
editor-last-zone = В шаблоне должна быть хотя бы одна зона.
editor-most-zones = Зон в шаблоне может быть не больше { $most }.
editor-most-links = Связей в шаблоне может быть не больше { $most }.
editor-problems = { $count ->
        [0] Ошибок не найдено
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }

# The names that new zones get.
editor-name-start = старт
editor-name-zone = зона
editor-name-shared = центр

editor-template = Шаблон
editor-zone-named = Зона «{ $name }»
editor-link-named = Связь { $from } – { $to }
editor-next-zone = { $name } (у следующего игрока)
editor-zone-facts = богатство { $richness }, городов { $towns }, шахт { $mines }
editor-link-facts = { $kind }, охрана { $guard }, проходов { $count }

editor-explain = Пояснить параметры
editor-default = по умолчанию
editor-automatic = решает генератор
editor-auto = авто
editor-reset = Сбросить: { $name }
editor-less = Меньше: { $name }
editor-more = Больше: { $name }
editor-put-in = Добавить: { $name }
editor-take-out = Убрать: { $name }
editor-none = Нет
editor-have-none = Не ставить совсем
editor-choose = Выберите…
editor-choose-for = Выбрать: { $name }
editor-add = Добавить
editor-swap = Поменять местами
editor-link-to = Связать с зоной
editor-comment = Комментарий
    .help = Для тех, кто правит файл. На карты не влияет.
editor-group =
    .ground = Земля
    .holdings = Содержимое
    .towns = В городах
    .links = Связи

editor-key-heading-name = Название
    .help = Записывается в каждую карту и даёт имя файлу.
editor-key-heading-description = Описание
    .help = Строка о том, как он играется.
editor-key-heading-players = Число игроков
    .help = Хост сможет выбрать любое из отмеченных.
editor-key-heading-whole-map = Карта целиком
    .help = Зоны каждого игрока рисуются отдельно, как в импортированном файле, и ничего не копируется.
editor-key-zone-name = Название
    .help = У каждой зоны должно быть своё.
editor-key-zone-start = Здесь начинает игрок
    .help = В стартовой зоне всегда есть город, лесопилка и рудная шахта.
editor-key-zone-per = Чья зона
    .help = Размер и количества заданы на одного игрока, даже в общей зоне: один город в ней — это четыре в игре вчетвером.
editor-key-zone-floor = Уровень
    .help = Уровни связаны вратами.
editor-key-zone-size = Размер
    .help = Площадь по сравнению с другими зонами того же уровня.
editor-key-zone-richness = Богатство
    .help = Ценность на клетку: 1 для старта, около 3 для следующей зоны, от 5 для главного приза. Выше 10 ничего не добавляет.
editor-key-zone-terrain = Местность
    .help = Не для старта: его местность задаёт хост.
editor-key-zone-sea = Это море
    .help = Море занимает всё, что не заняла суша. У него есть только богатство и запреты.
editor-key-zone-mines = Шахты
    .help = «Любая редкая» подбирается так, чтобы игроку достались все четыре редких ресурса.
editor-key-zone-dwellings = Жилища
    .help = По одному на каждую запись, по уровню существ.
editor-key-zone-required = Обязательно
    .help = Объекты и артефакты, которые стоят в зоне сверх остального.
editor-key-zone-forbidden = Запрещено
    .help = Объекты, артефакты и шахты, которых в зоне быть не должно.
editor-key-zone-monsters = Сила монстров
    .help = Множитель охраны внутри зоны.
editor-key-zone-chests = Сундуки
    .help = Ровно столько. Иначе решает богатство.
editor-key-zone-banks = Сокровищницы
    .help = Ровно столько. Иначе решает богатство.
editor-key-zone-artifacts = Артефакты
    .help = Ровно эти, по классам. Иначе решает богатство.
editor-key-zone-towns = Города
    .help = Стартовый город тоже считается.
editor-key-zone-faction = Фракция
    .help = Иначе нейтральные города той же фракции, что и ближайший игрок.
editor-key-zone-buildings = Постройки
    .help = Что уже построено в каждом городе. Низшие уровни добавляются сами.
editor-key-zone-garrison = Гарнизон
    .help = В каждом нейтральном городе, в очках охраны.
editor-key-link-from = Откуда
    .help = Вход в односторонний портал стоит здесь.
editor-key-link-to = Куда
    .help = Связь с зоной следующего игрока соединяет каждую пару соседей.
editor-key-link-kind = Вид
    .help = Что будет построено. Старты должны быть связаны без корабля и ключа.
editor-key-link-guard = Охрана
    .help = В очках по 1800 Силы: около 3 на выходе со старта, 12 к противнику, 20 к главному призу. 0 — без охраны.
editor-key-link-gentle = Щадящая
    .help = Охрану можно ослабить, чтобы выход со старта остался лёгким, как и охрану по умолчанию.
editor-key-link-count = Число проходов
    .help = Отдельные проходы, каждый со своей охраной.

# The values of keys. An `n` in a name stands for its number.
editor-word-scope =
    .player = Игрока
    .team = Команды
    .map = Общая
editor-word-floor =
    .surface = Поверхность
    .underground = Подземелье
editor-word-kind =
    .passage = Проход
    .open = Без стены
    .portal = Портал
    .one-way = Портал в одну сторону
    .sea = Берег
    .garrison = Гарнизон
    .key = Страж границы
editor-word-mine =
    .rare = Любая редкая
    .sawmill = Дерево
    .ore-pit = Руда
    .alchemist-lab = Ртуть
    .crystal-cavern = Кристаллы
    .sulfur-dune = Сера
    .gem-pond = Самоцветы
    .gold-mine = Золото
editor-word-tier =
    .n = Ур. { $number }
editor-word-class =
    .minor = Малый
    .major = Великий
    .relic = Реликвия
editor-word-building =
    .village-hall = Дом старейшин
    .town-hall = Ратуша
    .city-hall = Магистрат
    .capitol = Капитолий
    .fort = Форт
    .citadel = Цитадель
    .castle = Замок
    .market = Рынок
    .resource-silo = Склад ресурсов
    .tavern = Таверна
    .blacksmith = Кузница
    .guild-n = Гильдия магов, круг { $number }
    .dwelling-n = Жилище, уровень { $number }
    .dwelling-n-upgrade = Улучшенное жилище, уровень { $number }

editor-sample = Пробная карта
editor-enlarge = Пробная карта. Нажмите, чтобы увеличить.
editor-sample-making = Рисуется…
editor-sample-faulty = Карты не будет, пока есть ошибки
editor-sample-none = Для такой игры карты нет
editor-sample-facts = Размер { $size } × { $size }, { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
editor-sample-notes = { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
       *[other] { $count } замечаний
    } к карте
editor-sample-get = Получить эту карту
editor-sample-download = Скачать
editor-sample-command = Сохранённый шаблон даёт тот же файл в командной строке:
editor-seed = Сид { $seed }
editor-previous-seed = Предыдущий сид
editor-next-seed = Следующий сид
editor-usual = Как обычно
editor-setting = Настройки для пробы

editor-batch = Баланс и темп
    .intro = Создаёт несколько карт, и бот играет на них за всех.
    .running = Карты создаются и разыгрываются…
    .stopped = Проверка остановлена, выводов нет.
    .outdated = Шаблон или игра изменились. Проверьте заново.
    .caveat = Разрыв считается между сильнейшей и слабейшей стороной в конце. Бот играет в модель игры, а на таком числе карт заметно только большое преимущество.
editor-batch-start = Проверить на { $count } картах
editor-batch-stop = Остановить
editor-verdict =
    .fair = Судя по этим картам, шаблон честный
    .uneven = Шаблон нечестный
    .unreliable = Шаблон ненадёжный
    .stuck = Игроки могут застрять
    .unpromised = Баланс не гарантирован
editor-batch-passed = Все карты ({ $count }) прошли проверку на уровне «{ $level }», и ни у одного места нет неслучайного преимущества.
editor-batch-failed = { $count ->
        [one] { $count } сид не дал
        [few] { $count } сида не дали
       *[other] { $count } сидов не дали
    } карты.
editor-batch-stuck = Бот застрял на { $count ->
        [one] { $count } карте
       *[other] { $count } картах
    }.
editor-batch-unpromised = Без баланса любая отдельная карта может выйти неравной.
editor-figure =
    .median-gap = Медианный разрыв
    .worst-gap = Наибольший разрыв
    .leaves-home = Выход со старта
    .meeting = Встреча возможна
    .level = Уровень за { $weeks } нед.
    .army = Сила армии
    .attempts = Попыток на карту
editor-day = день { $day }
editor-never = позже { $weeks }-й недели
