### h5rmg in English. docs/languages.md says how to translate it.

## The library

## Marks, numbers and lists

-open-quote = “
-close-quote = ”
decimal-point = .
list-and = { $others } and { $last }
tile = ({ $x }, { $y }){ $is_underground ->
        [yes] { " " }underground
       *[no] { "" }
    }

## Choices

artifact-class-minor = minor
artifact-class-major = major
artifact-class-relic = relic
artifact-class-grail = grail
bonus-gold = gold
bonus-resource = resource
bonus-artifact = artifact
bonus-lobby = lobby
category-town = town
category-mine = mine
category-monster = monster
category-artifact = artifact
category-resource = resource
category-chest = chest
category-dwelling = dwelling
category-stat-booster = stat_booster
    .plain = stat booster
category-skill = skill
category-shrine = shrine
category-morale-luck = morale_luck
    .plain = morale and luck
category-movement = movement
category-resource-generator = resource_generator
    .plain = resource generator
category-bank = bank
category-shop = shop
category-scouting = scouting
category-portal = portal
category-garrison = garrison
category-other = other
colour-red = red
colour-blue = blue
colour-green = green
colour-yellow = yellow
colour-orange = orange
colour-teal = teal
colour-purple = purple
colour-brown = brown
courage-always-join = always-join
    .plain = always joins
courage-always-fight = always-fight
    .plain = always fights
courage-can-flee-join = can-flee-join
    .plain = may flee or join
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
difficulty-heroic = heroic
edge-kind-guarded = guarded
edge-kind-unguarded = unguarded
edge-kind-open = no wall
edge-kind-portal = portal
edge-kind-one-way = one-way portal
edge-kind-sea = beach
edge-kind-garrison = garrison
edge-kind-key = border guard
edition-base = base
    .title = the base game (base)
    .title-plain = the base game
edition-hof = hof
    .plain = Hammers of Fate
    .title = Hammers of Fate (hof)
    .title-plain = Hammers of Fate
edition-toe = toe
    .plain = Tribes of the East
    .title = Tribes of the East (toe)
    .title-plain = Tribes of the East
edition-mmh55 = mmh55
    .plain = MMH5.5
    .title = MMH5.5 (mmh55)
    .title-plain = MMH5.5
faction-haven = haven
    .plain = Haven
faction-sylvan = sylvan
    .plain = Sylvan
faction-academy = academy
    .plain = Academy
faction-dungeon = dungeon
    .plain = Dungeon
faction-necropolis = necropolis
    .plain = Necropolis
faction-inferno = inferno
    .plain = Inferno
faction-fortress = fortress
    .plain = Fortress
faction-stronghold = stronghold
    .plain = Stronghold
fairness-none = none
fairness-basic = basic
fairness-advanced = advanced
fairness-expert = expert
handicap-none = none
handicap-mild = mild
handicap-strong = strong
key-colour-red = red
key-colour-blue = blue
key-colour-green = green
key-colour-yellow = yellow
key-colour-orange = orange
key-colour-teal = teal
key-colour-purple = purple
key-colour-tan = tan
link-kind-passage = passage
link-kind-open = open
link-kind-portal = portal
link-kind-one-way = one-way
link-kind-sea = sea
link-kind-garrison = garrison
link-kind-key = key
monsters-weak = weak
monsters-normal = normal
monsters-strong = strong
monsters-very-strong = very-strong
    .plain = very strong
monsters-hairy = hairy
monsters-extra-hairy = extra-hairy
    .plain = extra hairy
monsters-omfg = omfg
mood-friendly = friendly
mood-aggressive = aggressive
mood-hostile = hostile
mood-wild = wild
resources-poor = poor
resources-normal = normal
resources-rich = rich
resources-filthy-rich = filthy-rich
    .plain = filthy rich
skill-novice = novice
skill-average = average
skill-good = good
skill-master = master
terrain-grass = grass
terrain-dirt = dirt
terrain-sand = sand
terrain-snow = snow
terrain-lava = lava
terrain-subterranean = subterranean
terrain-taiga = taiga
water-none = none
water-coast = coast
water-islands = islands

## The measures of fairness

measure-towns = towns
    .meaning = Towns on each side's own ground
measure-walk = walk
    .meaning = Movement points to the nearest enemy, and to each town and mine in turn
measure-area = area
    .meaning = Open tiles of own ground
measure-value = value
    .meaning = Worth of the objects on own ground
measure-gate = gate
    .meaning = Guard Power on the way to an enemy, and where own ground ends
measure-toll = toll
    .meaning = Guard Power on the way to towns and mines
measure-stock = stock
    .meaning = Objects and guards that one side has and another lacks
measure-prize = prize
    .meaning = Movement points to shared relics and banks
measure-voyage = voyage
    .meaning = Movement points to a shipyard, and by sea to the nearest enemy and to relics and banks

## The kinds of fault. A brief gives no place or content of the map away.

fault-kind-unplayable = unplayable
    .brief = The map cannot be played.
fault-kind-unknown-object = unknown-object
    .brief = An object is not known.
fault-kind-overlap = overlap
    .brief = Objects overlap.
fault-kind-unreachable = unreachable
    .brief = Something cannot be reached.
fault-kind-unpaired-portal = unpaired-portal
    .brief = A portal has no exit.
fault-kind-leak = leak
    .brief = Enemies can meet without a fight.
fault-kind-far-ally = far-ally
    .brief = An ally is harder to reach than an enemy.
fault-kind-idle-guard = idle-guard
    .brief = A guard can be walked round, or guards nothing.
fault-kind-stealable = stealable
    .brief = Something can be taken without fighting its guard.
fault-kind-invisible-wall = invisible-wall
    .brief = Ground that looks open is closed.
fault-kind-soft-wall = soft-wall
    .brief = Only scenery closes a wall.
fault-kind-towns = towns
    .brief = The sides have different numbers of towns.
fault-kind-walk = walk
    .brief = One side has much farther to walk.
fault-kind-area = area
    .brief = One side has much more ground.
fault-kind-value = value
    .brief = One side's ground is worth much more.
fault-kind-gate = gate
    .brief = One side's way out has much weaker guards.
fault-kind-toll = toll
    .brief = One side's towns or mines have much weaker guards.
fault-kind-stock = stock
    .brief = One side has objects or guards that another lacks.
fault-kind-prize = prize
    .brief = Shared treasure is much nearer to one side.
fault-kind-shape = shape
    .brief = The sides' zones are not linked alike.
fault-kind-twin-objects = twin-objects
    .brief = Twin zones hold different objects.
fault-kind-twin-guards = twin-guards
    .brief = Twin zones have different guards.
fault-kind-twin-factions = twin-factions
    .brief = Twin towns or dwellings get their factions differently.
fault-kind-twin-ground = twin-ground
    .brief = Twin zones have different ground.
fault-kind-dice = dice
    .brief = Something that matters is left to chance.
fault-kind-mirror = mirror
    .brief = The sides are not the same tile for tile.
fault-kind-manifest = manifest
    .brief = The map is not what it claims to be.
fault-kind-edition = edition
    .brief = The map needs something that its edition lacks.
fault-kind-ban = ban
    .brief = Something that is banned can be had.
fault-kind-joiner = joiner
    .brief = Monsters could join a hero.
fault-kind-monster-level = monster-level
    .brief = The guards do not suit the monster level.
fault-kind-opening = opening
    .brief = A player's first steps are too hard.
fault-kind-unwinnable = unwinnable
    .brief = A town cannot be taken in time.
fault-kind-stack-ceiling = stack-ceiling
    .brief = A stack grows past what the game can count.
fault-kind-price-overflow = price-overflow
    .brief = The price of joining monsters could overflow.
fault-kind-bribe = bribe
    .brief = A passage's guard could be bought off.
fault-kind-object-budget = object-budget
    .brief = The map has too many objects for its size.
fault-kind-head-start = head-start
    .brief = One player has a head start.
fault-kind-unjudged = unjudged
    .brief = The map has something whose effect cannot be judged.
fault-kind-dry-shipyard = dry-shipyard
    .brief = A shipyard's boats cannot be used.
fault-kind-out-of-element = out-of-element
    .brief = A sea object is on land, or a land object at sea.
fault-kind-shore-monster = shore-monster
    .brief = A monster touches the water.
fault-kind-no-land-route = no-land-route
    .brief = A player can be reached only by sea or with a key.
fault-kind-no-key = no-key
    .brief = A border guard's key cannot be had.
fault-kind-voyage = voyage
    .brief = One side has much farther to sail.
fault-kind-sea = sea
    .brief = The sea is too small, out of reach, or too quick a way to an enemy.

## The texts inside a map. Its bytes hang on these, on the rules of the house and on the names and choices in them.

lobby-origin = Made by h5rmg from the template { $template }, { $seed ->
        [none] with a secret seed
       *[some] seed { $seed }
    }.
lobby-levels = Fairness: { $mirror ->
        [yes] mirror
       *[no] { $fairness }
    }. Monsters: { $monsters }. Resources: { $resources }.
lobby-seat = Seat { $number }: { $colour }{ $team ->
        [none] { "" }
       *[some] , team { $team }
    }, { $faction ->
        [none] any faction
       *[some] { $faction }
    }{ $is_computer ->
        [yes] , computer
       *[no] { "" }
    }.
lobby-goal = Defeat all enemies.

## Notes for somebody who has yet to play the map

veiled-template-changed = the template was adjusted to suit this game
veiled-monoliths = monoliths stand for a passage that could not be built
veiled-left-out = something that the template asks for is left out
veiled-cramped = the map is cramped; a larger size has more room
veiled-guard-lowered = a guard is weaker than the template states

## The library's errors

error-name = the map's name will not do: { $problem }
error-preset = line { $line }: { $problem }
error-exhausted = seed { $seed } gave no map that passes the audit in { $attempts } attempts ({ $reasons }); try another seed or a larger size
    .plain = this seed gave no map that passes the check in { $attempts } attempts; try again, or take a larger size
map-name-empty = it is empty
map-name-too-long = it is longer than { $most } characters
map-name-control-character = it holds a line break or another control character
code-none = that is no share code; a code starts with H5-
code-mistyped = the share code is mistyped or incomplete; compare it with the one that you were sent
-way-out = use the sender's release, or ask for the map's file
code-newer-format = the share code comes from a newer release of h5rmg; { -way-out }
code-other-revision = the share code comes from a release of h5rmg that generates differently (revision { $revision }; this one has { $ours }); { -way-out }
code-other-map = this release of h5rmg makes another map from the share code than the sender's did; { -way-out }
code-needs-template = the share code needs a template file; ask the sender for it
code-other-template = the share code was made with another template file, or another version of this one
code-earlier = this is not the sender's file: the share code comes from an earlier release of h5rmg (revision { $revision }; this one has { $ours }), which made another map from the same settings, name and seed. Every player needs the same file, so ask for the sender's, or pass on the new code { $code }
preset-too-long = a preset has at most { $most } KiB
preset-syntax = { $cause }; a preset's lines read like fairness = "expert"
    .plain = it cannot be read; a preset's lines read like fairness = "expert"
preset-empty = the preset is empty
preset-section = a preset has no sections; remove [{ $key }]
preset-odd-value = `{ $key }` takes a word, a whole number, true, false or a list
preset-other-version = the preset has version { $given }, and this release of h5rmg reads { $known }
preset-of-one-map = `{ $key }` belongs to one map, not to a preset; a share code holds it
preset-set-twice = `{ $key }` is set twice

## A joint draw

draw-bad-name = a player's name needs a letter or a digit, has at most { $most } characters, and cannot hold `=` or `h5rmg`
draw-no-secret = that is no secret; a secret starts with `h5rmg secret`
draw-newer-format = the line of { $player } comes from a newer release of h5rmg; all must use the same
draw-too-few = a draw needs the pledges of at least two players, and the text has { $found }; a pledge starts with `h5rmg pledge`
draw-damaged-pledge = the pledge of { $player } is mistyped or cut short; copy the whole line
draw-two-pledges = { $player } has two different pledges, and could choose between two maps; keep only the one that all agreed on before any secret was sent
draw-copied = { $player } and { $other } have the same pledge or secret, so one copied the other's; start the draw again
draw-no-pledge = there is a secret of { $player }, but no pledge; add the pledge that was sent before the secrets
draw-missing-secrets = { $count ->
        [one] the secret of { $players } is
       *[other] the secrets of { $players } are
    } missing
draw-wrong-secret = the secret of { $player } is not the one that was pledged; ask for it again, or start the draw again
draw-guessable = the secret of { $player } is too easy to guess, so others could have known the map; start the draw again with a secret that h5rmg makes

## The page

page-tab-editor = Template editor
page-crash = h5rmg stopped unexpectedly ({ $cause }). This is a bug; another seed may avoid it.


## The template editor

