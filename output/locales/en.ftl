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
    .plain = Base game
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

## Settings

list-or = { $others } or { $last }
list-against = { $others } against { $last }
quoted = `{ $text }`
stack = { $count } { $creature }
# A language may translate $what with messages such as what-monster-level.
unknown-name = unknown { $what } `{ $given }`
unknown-nearest = did you mean `{ $name }`?
unknown-with-hints = { $unknown }{ $nearest ->
        [none] { "" }
       *[some] ; { $nearest }
    }{ $choices ->
        [none] { "" }
       *[some] { " " }(choices: { $choices })
    }
setting-no-player-count = a map has { $least } to { $most } players, not `{ $given }`
setting-players = a map has { $least } to { $most } players, not { $players }
setting-no-size = unknown size `{ $given }`; did you mean `{ $nearest }`? (choices: { $sizes })
setting-no-switch = `{ $given }` is neither true nor false
setting-no-line-up = `{ $given }` is no line-up of teams; write one such as 2v2, 1v2 or 2v2v2
setting-no-seat = `{ $given }` is no seat; seats are 1 to { $most }, or { $colours }
setting-no-opponents = the teams { $teams } are not two or more teams with a player each
setting-teams-too-large = the teams { $teams } seat { $seated } players, and a map has at most { $most }
setting-teams-against-players = the teams { $teams } seat { $seated } players, not { $players }
setting-size-too-small = size { $size } is too small for { $players } players; the smallest that works is { $smallest }
setting-size-too-small-for-water = size { $size } is too small for { $players } players with water `{ $water }`; the smallest size that works is { $smallest }
setting-mirror-players = a mirror map has 2 or 4 players, not { $players }, because the grid turns exactly only by halves and quarters; expert fairness comes nearest
setting-mirror-teams = a mirror map needs teams of one size, not { $teams }
setting-mirror-fairness = a mirror map has expert fairness, not { $level }
setting-faction-not-in-edition = the edition { $edition } has no { $faction }: its town and heroes came with { CASE($first, "title") }
setting-terrain-not-in-edition = the edition { $edition } has no { $terrain }: its textures, road and scenery came with { CASE($first, "title") }
setting-faction-count = { $players } players need { $players } factions, one each, but the list has { $listed }
setting-terrain-count = { $players } players need { $players } terrains, one each, but the list has { $listed }
setting-computer-beyond-seats = the computer cannot take seat { $seat }: there are { $players } players
setting-only-computers = the computer cannot take every seat; leave one for a person
setting-template-has-sea = template `{ $template }` has a sea of its own; choose `coast`, `islands` or another template
    .plain = template `{ $template }` has a sea of its own; choose a coast, islands or another template
setting-handicap-without-computer = a { $handicap } handicap helps the seats that only the computer may take, and there is none; name one under `computer`
    .plain = a { $handicap } handicap helps the seats that only the computer may take, and there is none; give the computer a seat
warning-slow-ground = { $player } loses { $percent_lost }% of their movement off the roads on { $terrain }, { $faction ->
        [none] unless they play { $at_home }
       *[some] since { $faction } is at home on { $native }
    }
warning-native-without-faction = the ground cannot follow a faction that is picked in the lobby, so those players get grass; name the factions to get their native terrains
warning-cramped-omfg = omfg monsters leave little room to grow at size { $size }; { $better } or more plays better
warning-unwritten-bonus = a map of the edition `{ $edition }` cannot fix the starting bonus; all must pick `{ $bonus }` in the lobby
    .plain = a map for { CASE($edition, "title") } cannot fix the starting bonus; all must pick { $bonus } in the lobby
warning-unequal-bonus = with the bonus `{ $bonus }` the players may start with different things, despite expert fairness
warning-allying-bonus = with a computer in the game, the bonus `{ $bonus }` makes MMH5.5 ally all people against all computers; the map's script turns that off, but this is untried, and `artifact` is safe
warning-artifact-for-gold = the bonus is a random artifact, which may differ between players, because gold can make MMH5.5 ally all people against all computers

## Bans

ban-creature = cannot ban the creature { $name }: the game can ban only spells, artifacts, heroes and objects
ban-has-switch = { $name } cannot be banned by name; use { $flag }
    .plain = { $name } cannot be banned by name; there is a switch for that
ban-only-in-mod = cannot ban { $name }: only the edition mmh55 has it
    .plain = cannot ban { $name }: only MMH5.5 has it
ban-needed = cannot ban { $name }: { $need }
need-opening-mine = every start has one
need-lobby-town = every town whose faction is picked in the lobby is one
need-way-underground = the underground is reached through it
need-boats = every player gets one on a map with water
need-tear = the hunt for the Tear of Asha needs it
need-starting-faction = a player is to start with that faction
ban-everything = cannot ban every { $list }: the game reads an empty list as allowing them all, so leave one
every-spell = spell
every-artifact = artifact
every-hero = hero
ban-portal-needed = `{ $id }` is banned, but nothing else can join `{ $from }` and `{ $to }`; lift the ban or choose another template
    .plain = `{ $name }` is banned, but nothing else can join two of the template's zones; lift the ban or choose another template
ban-absent = the { $edition } edition has no { $names }, so that ban does nothing
ban-no-heroes = every { $faction } hero is banned, so a { $faction } player starts without a hero
ban-few-heroes = the bans leave { $faction } heroes for only { $left } of the players; any more start without a hero
ban-faction-stays = the { $edition } edition cannot keep { $faction } out of random towns; a player who picks or draws it starts without a hero
ban-empty-class = no { $class } artifact is left, so chests and banks that draw one find nothing

## Rules. The rules of the house and the handicap stand in a map's description too.

house-no-instant-travel = No Instant Travel and no flight.
house-no-necromancy = No necromancy: Necropolis heroes cannot be picked or hired.
house-no-puppet-master = No Puppet Master.
house-no-joiners = No joiners: monsters always fight, and there are no creature weeks.
house-banned = Banned: { $names }.
rule-handicap = Handicap: { $handicap }. The computer in { $count ->
        [1] seat
       *[other] each of seats
    } { $numbers } starts with { $gifts }.
gifts-none = what the others have
gifts-mild = a built-up town, a sawmill and an ore pit
gifts-strong = a well built-up town and a mine of each kind that its lands have
rule-edition = Edition: { $edition }.
rule-monsters = Monsters: { $monsters }.
rule-mirror = The map is the same for every side, tile for tile.
rule-revision = The promises of generator revision { $revision }, which are fewer than today's.
rule-starts-only = The teams are of unequal size, so only the players' starts are compared.
rule-strong-exit = The template sets the guard on a start's way out, which may be above { $gentle } Power.

## The generator's notes

no-map-passed = no map passed the audit in { $attempts } attempts
note-with-players = with { $players } players, { $note }
note-monoliths = monoliths join { $zones }, which could not be made to touch
joined-parts = the parts of `{ $zone }`
joined-allies = allies' `{ $zone }` zones
joined-neighbours = neighbours' `{ $zone }` zones
joined-zones = `{ $from }` and `{ $to }`
note-left-out = `{ $id }` is left out of `{ $zone }`: { $why }
    .plain = `{ $name }` is left out of `{ $zone }`: { $why }
omitted-not-in-catalogue = the catalogue lacks it
omitted-unknown-footprint = its footprint is not known
omitted-not-for-zones = zones cannot ask for it
omitted-ruled-out = the bans or the edition rule it out
omitted-left-to-dice = what it gives is left to the game's dice
omitted-spells-banned = all its spells are banned
omitted-no-room = there is no room
note-template-redrawn = the random template of this seed gave no map, so another was drawn
note-thinned = the map has fewer finds and thickets than usual, since it would otherwise hold too many objects for its size
note-allies-apart = the allies' towns are not much nearer to each other than to an enemy's
note-towns-near = a start's second town is within a day's walk of the first; a larger size has room for more
note-guard-lowered = the guard between `{ $from }` and `{ $to }` is lowered from { $stated } to { $lowered } Power, { $why }
promise-open-route = so that every town can be taken by week { $week }
promise-strongest-guard = to stay below the monster level's strongest guard
note-too-few = `{ $zone }` has fewer of the kind `{ $category }` than the template counts: the room, the bans or the edition allow no more
note-staple-without-room = the players have fewer finds of the kind `{ $category }` than usual; a larger size has room for more
note-treasure-without-room = { $percent }% of the treasure that was drawn found no room and is left out

## What a language may add: the kinds of name that can be unknown, and the tags of rejected attempts


## Archives

read-not-zip = it is not a ZIP archive, or it is cut short ({ $cause })
    .plain = it is not a map's file, or it is cut short
read-no-map = it holds no map: there is no map-tag.xdb and no map.xdb
    .plain = it holds no map
read-several-maps = it holds { $count } maps, and only one can be opened
read-missing = it lacks { $member }, which the map refers to
read-damaged = { $member } is damaged: { $cause }
read-utf16-xml = { $member } is in UTF-16; a map's XML must be saved as UTF-8
read-dangling-object = the list of objects is damaged: an item links to an id that nothing has
read-past-limit = it is past the limit of { $limit }
read-newer-manifest = its manifest has version { $version }, which needs a newer release of h5rmg
read-garbled-text = { $member } is not in UTF-16LE, as the game's texts are, but in another encoding such as Windows-1251; the letters that cannot be read are shown as �
damage-undecodable = { $cause }
    .plain = it cannot be read
damage-stated-size = it is not of its stated size
damage-bad-xml = bad XML in line { $line }: { $message }
    .plain = bad XML in line { $line }
damage-no-xml = it holds no XML
damage-xml-cut-short = its XML is cut short
damage-not-a-map = it does not describe a map
damage-not-a-number = { $field } of { $element } is not a number: { $text }
damage-names-no-file = { $field } names no file
damage-not-square = it gives the size { $wide } x { $high }, which is not a square
damage-chunk-cut-short = chunk { $id } is cut short
damage-chunk-missing = it lacks a chunk { $id }
damage-chunk-not-a-number = chunk { $id } is no number
damage-too-many-chunks = a chunk holds more than { $most } others
damage-plane-size = plane { $plane } does not hold { $side } x { $side } values
damage-terrain-size = it is { $wide } x { $high } tiles, but the map is { $map } x { $map }
damage-height = a height is not a number
damage-no-footprint = it gives no footprint
damage-footprint-too-far = { $field } reaches more than { $most } tiles from the object
limit-archive = { $most } MiB for an archive
limit-content = { $most } MiB unpacked
limit-unpacked = { $most } MiB unpacked for the map's XML and terrain
limit-text = { $most } MiB for a text, a definition or the manifest
limit-members = { $most } members
limit-objects = { $most } objects
limit-elements = { $most } XML elements
limit-depth = { $most } levels of XML
limit-value = { $most } bytes for an XML tag or value
limit-size = { $most } tiles a side
limit-layers = { $most } terrain layers
write-unwritable = objects such as { $href } can be read but not written
write-malformed = the map is malformed: { $flaw }
write-packing = the archive could not be packed: { $cause }
write-undrawable = the map cannot be drawn: { $cause }
flaw-planes = it does not have one or two floors whose planes are of its size
flaw-seats = the players are not in the order of the eight seats
flaw-town-link = a link to a town leads to no town
flaw-picture-size = { $width } x { $height } is no picture's size

## An installed game

game-not-zip = { $pak } is not a ZIP archive, or it is cut short ({ $cause })
game-unreadable = { $file } in { $source }: { $cause }
game-also-blocks = also blocks { $tiles }
game-does-not-block = does not block { $tiles }
game-has-entrance = has an entrance at { $tiles }
game-has-no-entrance = has no entrance at { $tiles }
game-more-tiles = and { $more } more

## The subjects of a verdict's sentences. A language may give them cases, which a sentence picks with CASE.

subject-player = player { $number } ({ $colour })
subject-team = the team of players { $numbers }
subject-guard = the guard of { $army }
subject-artifact = the { $name } ({ $class })
subject-object = the { $name }
subject-at = { $object } at { $tile }
subject-near = { $object } near { $player }
subject-zone = the zone at { $tile } near { $player }
subject-shared-zone = the shared zone at { $tile }
site-map = the map
site-slot = the slot of { $player }
site-object = the object at { $tile }

## A verdict in one line

verdict-exceptions = , except that { $caveats }
verdict-sound = Sound
verdict-playable = Playable
verdict-unconfirmed = { $sound }; no level of fairness can be confirmed
verdict-no-level = { $sound }, but meets no level of fairness
verdict-meets = { $sound }, and meets { $level } fairness{ $exceptions }
verdict-unsound = Fails: the map is not sound
verdict-fails = Fails the check at fairness { $demanded }
verdict-undecided = Undecided: some verdicts are open

## Whom a map favours

balance-no-sides = Favours nobody: there are no two sides to compare.
balance-even = Even
balance-uneven = Uneven, but no side is best off
balance-favours = Favours { $best }
balance-player = { $colours }
balance-team = the team of { $colours }
balance-with-reason = { $answer }: { $reason }.
balance-within = no gap is wider than { $level } fairness allows
balance-starts-differ = the seats do not start alike
balance-differ-in = the sides differ in { $measures }
balance-leads = { $leads } (against { $worst }, the worst off{ $count ->
        [0] { "" }
        [1] ; { $equals } is as well off as { $best }
       *[other] ; { $equals } are as well off as { $best }
    })
balance-between-leads = , and{ " " }
balance-unsure = This is unsure: it may hang on a footprint, an object or a guard that is not known.
balance-not-counted = Not counted: { $things }.
blind-own-ground = own ground and worth, since no guard parts the sides
    .brief = own ground and worth
blind-unequal-teams = all beyond the starts, since the teams differ in size
blind-caveats = a seat's handicap, missing hero or slow ground
blind-unjudged = what cannot be judged, such as scripts
lead-tiny = under 1%
lead-percent = { $percent }%
lead-start-towns = it starts with { $ours } { $count ->
        [one] town
       *[other] towns
    } to { $theirs }
lead-start-heroes = it has { $ours } placed { $count ->
        [one] hero
       *[other] heroes
    } to { $theirs }
lead-start-holdings = it starts with { $ours } { $count ->
        [one] mine, dwelling or garrison
       *[other] mines, dwellings or garrisons
    } to { $theirs }
lead-start-buildings = its towns start with { $ours } building { $count ->
        [one] level
       *[other] levels
    } to { $theirs }
lead-start-power = it starts with troops of { $ours } Power to { $theirs }
lead-own-towns = its own ground has { $ours } { $count ->
        [one] town
       *[other] towns
    } to { $theirs }
lead-only-area = it has { $ours } { $count ->
        [one] tile
       *[other] tiles
    } to { $theirs } of own ground
lead-area = its own ground is { $times ->
        [none] { $more } larger
       *[some] { $times } times as large
    }
lead-only-worth = its own ground is worth { $ours } gold to nothing
lead-worth = its own ground is worth { $times ->
        [none] { $more } more
       *[some] { $times } times as much
    }
lead-reach = it can reach { $ours } { $count ->
        [one] { $goal }
       *[other] { CASE($goal, "plural") }
    } to { $theirs }
lead-walk = its nearest { CASE($goal, "plural") } are { $less } closer
lead-no-toll = its nearest { CASE($goal, "plural") } have no guards
lead-toll = the guards on the way to its { CASE($goal, "plural") } are { $less } weaker
lead-shared-worth = the worth on shared ground is { $less } closer to it
lead-shared-guards = the guards on shared ground are { $times ->
        [none] { $more } farther
       *[some] { $times } times as far
    } from it
lead-followers = its faction has { $ours } of the shared towns and dwellings to { $theirs }
lead-open-borders = its borders have no guards
lead-borders = the guards at its borders are { $less } weaker

## What a gap's figures are

figures-own-towns = own towns
figures-own-area = own open tiles
figures-own-worth = worth of own objects
figures-walk-to-enemy = movement points to the nearest enemy
figures-power-to-enemy = guard Power on the cheapest way to an enemy
figures-border-power = guard Power where own ground ends
figures-route = { $unit } to the { $rank }{ NUMBER($rank, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    } { $goal }
figures-unmatched-stock = objects that another side does not meet at the same guard Power
figures-walk-to-shipyard = movement points to a shipyard
figures-crossing = movement points to the nearest enemy by sea
figures-nothing = nothing to compare
figures-no-own-ground = no guard parts the sides, so none has ground of its own
unit-move-points = movement points
unit-power = guard Power
unit-threat = threat to a hero's army
unit-gold = price in gold
goal-town = town
    .plural = towns
goal-mine = mine
    .plural = mines
goal-shared-relic = shared relic
    .plural = shared relics
goal-shared-bank = shared bank
    .plural = shared banks
goal-overseas-relic = overseas relic
    .plural = overseas relics
goal-overseas-bank = overseas bank
    .plural = overseas banks

## Faults of soundness, and questions left open

unsound-planes = the terrain does not fit the map's size
unsound-too-few-sides = fewer than two sides start with a town or a hero
unsound-no-footprint = the object at { $tile } has no known footprint: { $href }
unsound-overlap = { $object } overlaps another object at { $tile }
unsound-shared-entrance = { $object } shares an entrance with another object at { $tile }
unsound-cut-off = { $player } cannot reach { $object }
unsound-no-exit = { $portal } has no exit
unsound-leak = { $player } reaches { $enemy } without a fight, by way of { $tile }
unsound-far-ally = { $player } must beat { $to_ally } Power to reach the ally { $ally } at { $tile }, and only { $to_enemy } to reach the enemy { $enemy }
unsound-idle-guard = { $guard } can be walked round, or stands before nothing
unsound-theft = { $object } can be used without fighting { $guard }
unsound-invisible-wall = { $tile } is closed, and no scenery shows it
unsound-soft-wall = only scenery closes the wall at { $tile }; the passability plane is open under it
unsound-dry-launch = { $yard } launches its boats onto dry or closed ground at { $tile }
unsound-no-quay = { $yard } launches its boats at { $tile }, where no hero can board
unsound-aground = { $object } belongs on open water, and is not on it
unsound-adrift = { $object } belongs on land, and stands in the water
unsound-shore-monster = { $guard } touches water that boats can sail on
unsound-no-land-route = { $player } reaches { $other } at { $tile } only by sea or through a border guard
unsound-no-tent = { $gate } cannot be opened: the map has no { $colour } tent
unsound-locked-tent = { $player } can reach { $tent } only past a border guard whose key cannot be had
open-scenery = Scenery without a known footprint: { $count }. The passability plane stands in for it, so no fairness level can be confirmed.
open-objects = Objects that are not known: { $count }. What may hang on them is marked unsure, and no fairness level can be confirmed.
open-rough = Objects with a rough footprint: { $count }. What hangs on them is marked unsure.
open-shared-ground = Enemies meet without a fight, so their ground cannot be told apart, and no fairness level can be confirmed.
open-armies = Armies that the game rolls, or with creatures that are not known: { $count }. Their Power is an estimate, so no fairness level can be confirmed.
open-unjudged = Kinds of script, field or file that cannot be judged: { $count }. No fairness level can be confirmed.
open-twins = The zone graph is too large to search for twins.

## Faults of fairness, and what the game rolls

unfair-gap = { $about }: { $odd }; { $other }; { $excess ->
        [none] no difference is allowed
       *[some] { $excess }
    }
unfair-standing = { $figure ->
        [none] no way
       *[some] { $figure }
    } for { $side }, { $goal ->
        [none] starting at { $start }
       *[some] { $goal }
    }
unfair-excess = a gap of { $gap }%, where { $limit }% is allowed
unfair-shape = { $side } sees another zone graph than { $first }: the zone at { $tile } has no twin
unfair-dice = { $object } is left to the game's dice
unfair-creature-weeks = creature weeks are on, and scatter new stacks
unfair-open-bonus = the starting bonus of { $player } is not fixed to the same as everybody's
unfair-cannot-turn = only a map of two or four equal sides can be turned tile for tile
unfair-ground = the ground at { $tile } is not like that at { $turned }
unfair-no-copy = { $object } has no copy at { $turned }
roll-scroll-spells = scrolls' and wands' spells
roll-amounts = amounts in heaps and chests
roll-shrine-spells = shrines' spells
roll-monster-numbers = monsters' numbers
roll-banks = banks' guards and prizes
roll-guilds-and-taverns = towns' guild spells and tavern heroes
roll-factions = neutral towns' and dwellings' factions
roll-joining = whether monsters join or flee
roll-creature-weeks = creature weeks
roll-bonuses = starting bonuses
roll-gold-bonuses = gold bonuses, of 500 to 1,000 a player
small-roll-dwarven-warren = dwarven warrens' resources
small-roll-fountain-of-fortune = fountains' luck
small-roll-mystical-garden = gardens' gifts
small-roll-tavern = taverns' heroes
small-roll-tree-of-knowledge = trees of knowledge's prices
small-roll-windmill = windmills' resources

## How twins differ

twins-uneven = { $place } has { $count } { $like }, which cannot be shared evenly{ $ways ->
        [none] { "" }
       *[some] : { $ways }
    }
twins-ways = { $rich } has the shortest way to { $more }, and { $poor } to { $fewer }
twins-miscount = { $place } has { $has } { $like }; { $twin } has { $wanted }
twins-apart = { $unit }: { $odd }; { $other }; twins may differ by { $most }%
twins-no-category = { $zone } has no { $category }; its twin has { $twin }
twins-worth = { $poor } is worth { $least }, and its twin, { $rich }, { $most }
twins-ground = { $covered } is { $ground ->
        [none] unpainted
       *[some] { $ground }
    }, and its twin, { $bare }, is not
twins-view = the view of { $side }
twins-partner = { $figure } for { $object } in { $place }
twins-like = with the same { $respect } as { $example }{ $temper ->
        [none] { "" }
       *[some] { " " }({ $temper })
    }{ $allegiance ->
        [none] { "" }
       *[some] , which { $allegiance }
    }
twins-temper = { $mood }, { $courage }, { $frozen ->
        [yes] frozen
       *[no] growing
    }{ $ignores_difficulty ->
        [yes] , the same at every difficulty
       *[no] { "" }
    }
respect-fight = kind of fight, mood and growth
respect-army = army
respect-category = category
respect-allegiance = source of faction
respect-buildings = buildings
respect-yield = resource
respect-contents = kind, contents and guard
respect-position = kind and number of fights
allegiance-owned = is owned from the start
allegiance-nearest = has the nearest player's faction
allegiance-farther = has a farther player's faction
allegiance-neutral-town = has a neutral town's faction
allegiance-fixed = has a fixed faction
allegiance-random = has a random faction

## Breaches of the rules

breach-too-many-bans = more than { $most } bans are named
breach-banned = { $content }{ $tile ->
        [none] { "" }
       *[some] { " " }at { $tile }
    } is banned, or could give what is
breach-not-in-edition = { $content }{ $tile ->
        [none] { "" }
       *[some] { " " }at { $tile }
    } is not in the { $edition } edition
breach-file-shape = the files have the shape of the { $found } edition, not of { $edition }
breach-no-hero = { $player } starts with a hero of { $faction } at { $tile }, and all are banned
breach-joiner = { $monster } could join; a diplomat's best chance is { $chance }%
breach-unknown-joiner = the monster of an unknown kind at { $tile } could join
breach-joining-weeks = creature weeks are on, and their stacks could join
breach-median = the median stack is { $median }, and { $monsters } monsters have { $least } { $most ->
        [none] or more
       *[some] to { $most }
    }
breach-strongest = { $monster } is the strongest, which at { $monsters } is { $least } to { $most } of { $upgraded ->
        [yes] upgraded tier
       *[no] tier
    } { $tier }
breach-dear-mine = { $player } must beat { $price } Power for { $mine }; the most allowed is { $most }
breach-no-mine = { $player } has no { $mine } within a day's walk of { $start }
breach-hard-way-out = the easiest way out for { $player }, at { $tile }, takes { $power } Power; the most allowed is { $most }
breach-small-sea = only { $percent }% of the surface can be sailed, where a map with water has { $least }%
breach-no-harbour = some player cannot walk to a shipyard
breach-sea-short-cut = with Navigation, { $player } reaches an enemy in { $by_sea } days by sea, and needs { $on_foot } on foot
breach-late-town = by the estimate, { $player } can take { $town } { $week ->
        [none] never
       *[some] only in week { $week }
    } on Heroic; the limit is week { $last }
breach-stack-ceiling = { $monster } passes { $ceiling } creatures within { $weeks } weeks on Heroic
breach-price-overflow = { $monster } may join, at a price that could overflow
breach-bribe = { $guard } holds a passage, and a weak diplomat could buy it off
breach-object-budget = the map has { $objects } objects, and its size allows { $budget }
content-named = the { $name }
content-scenery = the scenery { $id }
content-ground = the ground { $id }
content-spell = the spell { $name }
content-shrine-spell = the shrine's random spell
content-mixed-army = the mixed army
content-town-faction = { $faction } in the random town
content-hero = the hero
content-scripted-prize = { $name }, which the script lets MMH5.5 hand out,
content-mod-feature = { $switch }, which the script leaves on,
content-listed = { $name }, in the map's list of { $list },
content-empty-list = { $name }, which the map's empty list of { $list } allows,
allowed-spells = spells
allowed-artifacts = artifacts
allowed-heroes = heroes

## False claims of a manifest

claim-map = it gives the { $fact } as { $claimed }; the map's is { $real }
claim-seat = it is wrong about the { $fact } of { $player }, who starts at { $start }
claim-handicap = it gives the handicap of { $player } as { $handicap }, which does not fit what stands at { $tile }
claim-undeclared-ban = it declares no ban of { $name }, which the map's list of { $list } leaves out
claim-too-many-zones = it claims { $count } zones
claim-orbit-size = orbit { $orbit }, with a zone at { $tile }, has { $claims } claims for { $players } players
claim-no-zone = it claims a zone at { $tile }, which is closed, guarded or out of reach
claim-unclaimed = it does not claim { $zone }
claim-merged = { $zone } is several claimed zones with no guard between, open at { $hole }, unlike its twin at { $twin }
claim-wrong-orbit = as { $side } sees the map, the zone at { $tile } is not in the orbit claimed for it
fact-size = size
fact-players = number of players
fact-floors = number of floors
fact-team = team
fact-faction = faction
fact-controller = seat
fact-bonus = starting bonus

## Head starts

start-owns = { $player } starts with { $object }, and { $other } with none like it
start-building = { $player } starts with { $has } in { $town }, and { $other } with { $theirs }
start-slot = { $player } has { $has }, and { $other } has { $theirs }
start-commons = shared ground favours { $favoured }, with { $example }; { $stake }: { $ours }, and { $theirs } for { $other }
start-owned-feature = { $object } of { $owner } { $feature }, and not every player owns the like
start-near-feature = { $object } { $feature }, and not every side has the like as near
stake-worth = mean movement points to the worth
stake-power = mean movement points to the guard Power
stake-followers = towns and dwellings that follow the faction
built-nothing = { $kind } unbuilt and allowed
built-level = { $kind } at level { $level } of at most { $limit }
built-named = the { $name } ({ $kind } at level { $level } of at most { $limit })
lot-main-town = a main town
lot-unnamed-town = no town named as the main one
lot-no-town = no town
lot-no-hero = no hero in town
lot-hero = a hero in town
lot-open-bonus = a starting bonus that is picked in the lobby
lot-bonus = the starting bonus { $bonus }
lot-tavern-bans = { $factions ->
        [none] no faction
       *[some] { $factions }
    } banned from taverns
lot-field = { $field } set to `{ $value }`
lot-usual-field = the usual { $field }
feature-field = has { $field } set to `{ $value }`
feature-worth = has an amount worth { $gold } gold
feature-reward = gives a reward worth { $gold } gold
feature-harbour = has a ShipTile for boats
feature-always-joins = always joins
feature-defenders = holds an army of { $power } Power
feature-spell = gives { $id }, which its kind does not
feature-speciality = has the speciality { $file }
feature-no-speciality = has no speciality
feature-banned-factions = has { $factions ->
        [none] no faction
       *[some] { $factions }
    } banned
feature-borrowed-faction = takes its faction from another player or town
feature-absent-owner = belongs to { $owner }, who does not play
caveat-no-hero = { $player } starts without a hero
caveat-few-heroes = { $player } may start without a hero, since the map allows { $heroes } of { $faction }
caveat-slow-ground = { $player } loses { $percent_lost }% of their movement off the roads on { $terrain }, which covers { $share }% of { $is_start ->
        [yes] their start
       *[no] the land nearest to them
    }{ $unless ->
        [none] { "" }
       *[some] , unless they play { $unless }
    }
caveat-handicap = the computer as { $player } is given a { $handicap } head start

## What cannot be judged

unjudged-and-more = { $what } (and { $more } more like it)
unjudged-set = { $site } has { $name } set to `{ $value }`, whose effect cannot be measured
unjudged-script = the map runs the script { $name }, which could do anything
unjudged-unknown-field = { $site } has `{ $name }`, which the game's schema does not
unjudged-repeated-field = { $site } has { $name } twice, and the game may take either
unjudged-missing-field = { $site } lacks the field { $name }, and the game's default is not known
unjudged-odd-value = { $site } has { $name } set to `{ $value }`, which the game may read otherwise
unjudged-long-list = { $site } has { $value } items in { $name }, more than the game has room for
unjudged-odd-markup = { $name } has XML that the game may read otherwise: `{ $value }`
unjudged-wrong-definition = { $site } is written as another kind of object than { $value } is
unjudged-own-definition = { $site } is defined by the archive's own { $name }
unjudged-override = the archive holds { $name }, where it can replace the game's own data
unjudged-ambiguous-archive = the archive has a member twice or under two names, or data before its first
unjudged-odd-terrain = { $name } has chunks that are unknown, repeated, missing or out of range
unjudged-unknown-texture = the ground is painted with { $value }, whose cost is not known
unjudged-unknown-content = { $site } has { $value } in { $name }, whose effect is not known
unjudged-layer-order = the layer { $name } is out of order, so the game may show other ground
unjudged-faint-road = { $name } is painted where it covers no whole tile, and may count as a road
unjudged-foreign-main-town = { $site } names a main town that the player does not own

## MMH5.5

mod-scripts-off = the map has no script, so MMH5.5 does not run its own in a multiplayer game
mod-other-tables = the figures are the unmodded game's; under MMH5.5, { $artifacts } of the map's artifacts are of another class and { $guards } of its guards of another Power
mod-guards-rerolled = MMH5.5 rerolls every guard, since the map has { $monsters } monsters and not { $spared_from } or more; twin guards stop being equal
mod-bonus-replaced = MMH5.5 replaces the starting bonus by a random artifact; with a computer in the game, gold or resources make it ally all people against all computers
mod-banned-artifacts = the scripts of MMH5.5 can still hand out { $count } of the banned artifacts
mod-town-gate = the Town Gate of MMH5.5 gets round the ban on Town Portal
mod-shut-out = the map's list of { $list } shuts out { $count } that MMH5.5 adds
mod-repurposed = MMH5.5 gives another meaning to: { $names }
mod-wisdom = under MMH5.5, the Wisdom perk can still teach a banned spell to a hero of level 25; no map can stop that
mod-walkers-hut = under MMH5.5, Stronghold's shamans and witches still learn { $spell } from a Walker's Hut at level { $level }; only a ban on stronghold stops that
script-missing = it gives the edition as mmh55, and the map has no script
script-unasked = its edition has no script, and the map has one
script-does-more = the map's script does more than give MMH5.5 its settings
script-switch = { $switch } is { $found ->
        [none] unset
       *[some] { $found }
    } in the map's script, and { $wanted ->
        [none] unset
       *[some] { $wanted }
    } by the manifest's settings
script-withholds = the map's script withholds { $name }, which is not banned
script-hands-out = the map's script does not withhold { $name }, which is banned

## Simulated play

unplayable-weeks = a game lasts from 1 to { $most } weeks
unplayable-games = a map is played from 1 to { $most } times
unplayable-faction = the map is for the edition { $edition }, which has no { $faction }
unplayable-planes = the map's terrain does not fit its size
unplayable-no-players = no player has a town or a hero on the map
unplayable-crowded = the map has { $things } objects to visit, and the bot takes at most { $most }
played-player = player { $numbers }
played-players = players { $numbers }
played-faction = { $faction ->
        [none] any
       *[some] { $faction }
    }
played-terms = { $games } { $games ->
        [one] game
       *[other] games
    } of { $weeks } { $weeks ->
        [one] week
       *[other] weeks
    }, with each seat moving first in turn; difficulty { $difficulty }, skill { $skill }; { $factions ->
        [none] all seats share a faction, which changes from game to game
       *[some] factions { $factions }
    }
played-stuck = The bot is stuck as { $players }, so the games say nothing of fairness.
played-gap = The outcome gap is { $gap }, in favour of { $best } over { $worst }.
played-one-side = There is only one side, so there is no gap.
played-no-gap = The outcome gap is 0%: all sides end equally strong.
played-meeting = Enemies can first meet on day { $day }, in week { $week }.
played-no-meeting = Enemies cannot meet by the end of week { $week }.
played-caveat = A bot played a model of the game, without spells or battles between players.

## A batch's conclusions

compared-outcome-gap = outcome gap
compared-strength = final strength
compared-meeting-day = meeting day
compared-joined = Power of joiners
compared-gap = { $measure } gap
compared-attempts = number of attempts
conclusion-too-few-maps = The maps are too few to tell a difference or a favoured seat from chance.
conclusion-matters = --{ $setting } matters beyond chance.
    .plain = `{ $setting }` matters beyond chance.
conclusion-mean = { $mean } at { $value }
conclusion-means = The mean { $figure } is { $means }.
conclusion-step = { $from } to { $to }
conclusion-between-steps = , and from{ " " }
conclusion-unclear = Chance could explain the step from { $steps }.
conclusion-range = the { $figure } ({ $lowest }, { $highest })
conclusion-also = It also changes { $others }.
conclusion-outcome-by-chance = Chance could explain its outcome gaps.
conclusion-no-difference = --{ $setting } changes nothing measured beyond chance.
    .plain = `{ $setting }` changes nothing measured beyond chance.
conclusion-not-comparable = --{ $setting } cannot be judged: its values did not all give enough maps under the same other settings.
    .plain = `{ $setting }` cannot be judged: its values did not all give enough maps under the same other settings.
conclusion-outcome = Played out, half of the maps have an outcome gap of at most { $median }, and 95% of at most { $p95 }.
conclusion-leads = With { $label }, the games { $is_favoured ->
        [yes] favour
       *[no] go against
    } { $players }{ $faction ->
        [none] { "" }
       *[some] { " " }({ $faction })
    }: strongest on { $share } of the maps, where { $even } would be even.
conclusion-biased = With { $label }, the seats differ beyond chance: the { $measure } of { $players } is { $bias } { $is_above ->
        [yes] above
       *[no] below
    } the mean.
conclusion-more-favoured = The seats differ in { $count } more of the combinations.
conclusion-no-seat-favoured = No seat is favoured beyond chance, by any measure{ $is_played ->
        [yes] { " " }or in play
       *[no] { "" }
    }.
conclusion-stuck = The bot is stuck on { $maps } of the maps, which count for no gap and no lead. One is: { $command }
conclusion-failed = { $seeds } of the tries gave no map. One is: { $command }
conclusion-look-at = Look at seed { $seed }, whose { $figure } of { $gap } { $is_outcome ->
        [yes] is the largest
       *[no] weighs most against its limit
    }: { $command }
conclusion-nothing-stands-out = No seed stands out.

## A template's problems. The attribute fix says what to do.

problem-line = { $file }:{ $line }: { $message }
    .plain = { $file }, line { $line }: { $message }
problem-fix = fix: { $fix }
-is-it-one = check that it is a template
-take-some-out = take some out
-take-it-out = take it out
-link-or-remove = link the zone to another, or take it out
-correct-or-remove = correct the zone's number, or take the link out
unreadable-empty = the file is empty
    .fix = start from `h5rmg template show ring`
    .fix-plain = start from a built-in template
unreadable-too-large = the file is larger than the limit of { $most } MiB
    .fix = { -is-it-one }
unreadable-too-large-for-toml = the file is larger than a TOML template's limit of { $most } KiB
    .fix = { -is-it-one }
unreadable-gzip = the gzip data is damaged: { $cause }
    .plain = the packed file is damaged
    .fix = get the file again
unreadable-toml = this is not valid TOML: { $cause }
    .plain = this is not valid TOML
    .fix = write each line as `key = value`, `[zone.NAME]` or `[[link]]`, with text in "straight quotes"
unreadable-newer-version = the template is in format version { $version }, and this release reads version { $known }
    .fix = use a newer h5rmg
unreadable-xml = the XML cannot be read: { $damage }
    .fix = mend the XML there, or get the file again
unreadable-root = <{ $element }> is not a template's root element
    .fix = give an <RMGTemplate> .xdb, an <IRMG> .irt or a .toml
unreadable-no-zones = the template is empty: it has no zones
    .fix = use another; mods blank out a stock template in this way
unreadable-too-many-zones = there are more zones than the limit of { $most }
    .fix = { -take-some-out }
unreadable-too-many-links = there are more links than the limit of { $most }
    .fix = { -take-some-out }
xml-syntax = { $cause }
    .plain = its syntax is wrong
xml-too-deep = it is nested deeper than the limit of { $most }
xml-too-many-parts = it has more elements and attributes than the limit of { $most }
xml-too-many-attributes = an element has more attributes than the limit of { $most }
xml-no-element = the file holds no element
xml-unclosed = the file ends inside <{ $element }>
xml-stray-end = </{ $end }> ends nothing
xml-wrong-end = <{ $element }> of line { $line } is ended by </{ $end }>
mistake-unknown = { $unknown }
    .fix = { $remedy }
mend-choose = use one of { $choices }
mend-see-manual = see docs/templates.md
    .plain = see the manual's page on templates
mend-add-zone = add `[zone.{ $zone }]`
    .plain = add a zone `{ $zone }`
mend-name-object = name it as the game does
mistake-repeated-key = `{ $key }` is given twice, once as `{ $spelt }`
    .fix = spell it the same way throughout
mistake-wrong-type = `{ $key }` must be { $expected }
    .fix = { $example ->
            [none] begin each zone with `[zone.NAME]`, and each link with `[[link]]`
           *[some] write it like `{ $key } = { $example }`
        }
mistake-foreign-value = `{ $name }` cannot be `{ $given }`
    .fix = { CASE($expected, "fix") }
expected-table = a table
    .fix = write an element
expected-text = text in quotes
    .fix = write text
expected-flag = true or false, without quotes
    .fix = write true or false
expected-number = a number
    .fix = write a plain number, like 12000 or 0.5
expected-whole-number = a whole number
    .fix = write a whole number
mistake-out-of-range = `{ $key }` cannot be { $given }
    .fix = use a number from { $least } to { $most }
mistake-too-many-entries = `{ $key }` has { $entries } entries, and the limit is { $most }
    .fix = { -take-some-out }
mistake-players = `players` cannot be `{ $given }`
    .fix = give counts from { $least } to { $most }, like `players = "{ $least }-{ $most }"`
mistake-no-footprint = `{ $id }` cannot be placed, because its footprint is not known
    .fix = { -take-it-out }
mistake-one-per-map = `{ $id }` cannot be placed, because a map has only one
    .fix = { -take-it-out }
mistake-wrong-list = `{ $id }` cannot be listed under `{ $key }`
    .fix = { $own_key }
mend-use-towns = use `towns`
mend-use-mines = use `mines`
mend-use-portal = use a link with `kind = "portal"`
mend-use-guard = use a link's `guard`
mistake-missing-end = the link has no `{ $key }`
    .fix = add `{ $key } = "ZONE"`
mistake-repeated-number = two zones have the number { $zone }
    .fix = give each zone its own
mistake-link-to-nowhere = the link from { $from } to { $to } names zone { $missing }, which does not exist
    .fix = { -correct-or-remove }
mistake-link-to-itself = a link leads from zone { $zone } to itself
    .fix = { -correct-or-remove }
mistake-no-zones = the template has no zones
    .fix = add `[zone.start]`
    .fix-plain = add a zone for the players to start in
mistake-too-many-zones = there are { $zones } zones, and the limit is { $most }
    .fix = { -take-some-out }
mistake-too-few-starts = a whole map needs at least { $least } start zones, and this has { $starts }
    .fix = mark a zone as a start for each player
mistake-cut-off = the graph is disconnected: no links lead from `{ $start }` to zone `{ $zone }`
    .fix = { -link-or-remove }
mistake-unreached = the graph is disconnected: no start has a way to zone { $zone }
    .fix = { -link-or-remove }
mistake-shares-apart = the graph is disconnected: with { $players } players, some cannot reach the others
    .fix = add a link with `to = "next { $start }"`, or one to a zone with `per = "map"`
    .fix-plain = add a link to the next player's `{ $start }`, or to a zone that all players share
mistake-enemies-unguarded = enemies are joined without a guard, by way of the link between { $ends }
    .fix = give that link a guard above 0
mistake-no-way-back = the one-way link from `{ $from }` to `{ $to }` leaves a hero with no way back
    .fix = add a link that leads from `{ $to }` back towards `{ $from }`, or use `kind = "portal"`
    .fix-plain = add a link that leads from `{ $to }` back towards `{ $from }`, or make this one a portal
mistake-no-map = no map could be made for { $players } players at size { $size }: { $cause }
    .fix = give the busiest zones fewer links, towns or mines, try a larger --size, or leave that count out of `players`
    .fix-plain = give the busiest zones fewer links, towns or mines, try a larger size, or do not offer that number of players
mistake-in-zone = zone `{ $name }` { $mistake }
    .fix = { CASE($mistake, "fix") }
in-zone-requires-and-forbids = both requires and forbids `{ $id }`
    .fix = take it out of one list
in-zone-unnamed = has no name
    .fix = name it, as in `[zone.yard]`
    .fix-plain = give it one
in-zone-repeated-name = has the name of an earlier zone
    .fix = rename one; case, spaces, `-` and `_` make no difference
in-zone-per-in-whole-map = has `per`, but a whole map has each zone once
    .fix = take out `per`, or `whole_map`
in-zone-second-start = is a second start
    .fix = write one player's share, or set `whole_map = true`
    .fix-plain = keep one start, which every player gets a copy of
in-zone-shared-start = is the start, which cannot be shared
    .fix = take out its `per`, or give another zone `start = true`
    .fix-plain = give each player a copy of it, or make another zone the start
in-zone-underground-start = is a start, which cannot be underground
    .fix = take out its `floor`
    .fix-plain = put it on the surface
in-zone-start-with-terrain = is a start, whose terrain the host chooses
    .fix = take out its `terrain`, and use --terrains
    .fix-plain = take out its terrain
in-zone-second-sea = is a second sea, but all water is one
    .fix = link its shores to the first
in-zone-not-at-sea = is the sea, which cannot have `{ $key }`
    .fix = take it out; the sea takes only `richness` and `forbidden`
in-zone-no-rare-kind = has a `rare` mine, but forbids every rare kind
    .fix = allow one, or set its `mines`
in-zone-no-neutral-town = has `{ $key }`, but no neutral town
    .fix = take it out, or set `towns = 2`; --factions chooses the players' own towns
    .fix-plain = take it out, or give the zone a second town; the host chooses the players' own towns
in-zone-no-town = has `{ $key }`, but no town
    .fix = take it out, or set `towns = 1`
    .fix-plain = take it out, or give the zone a town
in-zone-foreign-building = asks for `{ $id }`, which a { $faction } town cannot have
    .fix = take it out of `buildings`, or change `faction`
    .fix-plain = take that building out, or change the faction
mistake-in-link = the link from `{ $from }` to `{ $to }` { $mistake }
    .fix = { CASE($mistake, "fix") }
in-link-to-itself = leads from a zone to itself
    .fix = write `next` before the second name, to reach the next player's
    .fix-plain = let it lead to the next player's copy
in-link-next-in-whole-map = uses `next`, but a whole map has no shares
    .fix = name the zone that it leads to
in-link-next-between-unlike = uses `next`, which joins two players' zones or two teams' zones
    .fix = take out `next`
in-link-between-floors = is { $kind }, but its zones are on different floors
    .fix = use `kind = "portal"` and `guard = 0`
    .fix-plain = make it a portal without a guard
in-link-no-sea = is a beach, but neither zone is the sea
    .fix = link each to a zone with `sea = true`
    .fix-plain = link each to the sea
in-link-into-the-sea = is { $kind }, but only a beach leads to the sea
    .fix = take out `kind`
    .fix-plain = make it a beach
in-link-guarded-key = has a border guard, which leaves no place for an army
    .fix = take out `guard`, or `kind`
    .fix-plain = take out the guard, or choose another kind of link
in-link-empty-garrison = is a garrison without an army
    .fix = give it a `guard` above 0, or take out `kind`
    .fix-plain = give it a guard above 0, or choose another kind of link
in-link-no-wall = is { $kind }, so it has no wall to hold a guard or a second gap
    .fix = take out `guard` and `count`, or `kind`
    .fix-plain = take out the guard and the count, or choose another kind of link

## Why a template cannot give a game

refusal-with-fix = { $refusal }; { CASE($refusal, "fix") }
refusal-players = template `{ $template }` is not for { $players } players
    .fix = it works for { $working } players
refusal-max-players = { $refusal }: it has { $starts } starts, but its MaxPlayers is { $most }
    .fix = raise MaxPlayers; as it is, { CASE($refusal, "fix") }
refusal-faction = zone `{ $zone }` of template `{ $template }` has a { $faction } town, which edition { $edition } lacks
    .fix = use --edition { $tag }, or change the zone's `faction`
    .fix-plain = choose the edition { $first }, or change the zone's faction
refusal-too-small = template `{ $template }` has too much for size { $size } with { $players } players
    .fix = { $smallest ->
            [none] no size holds it, so take out zones, towns or mines
           *[some] the smallest size that works is { $smallest }
        }
refusal-asymmetric = template `{ $template }` gives no fair map for { $players } players: { $reason }
    .fix = { $working ->
            [none] { "" }
           *[some] it is fair for { $working } players, and{ " " }
        }--fairness none plays it as it is
    .fix-plain = { $working ->
            [none] { "" }
           *[some] it is fair for { $working } players, and{ " " }
        }the fairness `none` plays it as it is
refusal-no-turn = template `{ $template }` cannot be mirrored: no turn carries its { $players } starts into each other
    .fix = use --fairness expert instead
    .fix-plain = choose expert fairness instead
refusal-unguarded = with these teams, template `{ $template }` joins enemies without a guard
    .fix = guard the links to its team zones
refusal-no-way-on-foot = in template `{ $template }`, one start is reached from another only by sea or past a border guard
    .fix = add a passage or a portal, since a boat can be lost and the computer may not use a key
refusal-no-islands = template `{ $template }` cannot be parted into islands: no monoliths can stand for the link between { $ends }
    .fix = use --water coast, or make that link a passage
    .fix-plain = choose a coast, or make that link a passage
refusal-no-harbour = in template `{ $template }`, no player can walk to the sea
    .fix = link the sea to a zone that needs no boat or key
refusal-unmirrored-border = the slow ground of zone `{ $zone }` lies open to the players' different terrains, and those borders cannot be mirrored
    .fix = give all players one terrain, or go without the mirror
refusal-no-ground-for-tear = template `{ $template }` has no ground that all players share, to bury the Tear of Asha in
    .fix = choose a template with a zone of `per = "map"`, or go without the Tear
    .fix-plain = choose a template with a shared zone, or go without the Tear
refusal-teams = the teams seat { $seats } players, not { $players }
    .fix = change one of the two
asymmetry-uneven-starts = its { $starts } starts cannot be shared out evenly by a turn or a reflection
asymmetry-sets = its starts are twins only within the sets { $sets }
asymmetry-lone = { $count ->
        [1] zone { $zones } has
       *[other] zones { $zones } have
    } no twin
asymmetry-but-for = { $reason }, but it would be symmetric without { $odd }
asymmetry-odd-zone = zone `{ $zone }`
asymmetry-odd-link = the link between { $ends }

## What an import or a plan changed in a template

change-mended = line { $line }: { $mistake }; { $remedy }
remedy-left-out = left it out
remedy-guarded = gave it a guard of { $guard }
change-start-completed = start `{ $zone }` got the town, sawmill or ore pit that it lacked
change-repeated-link = line { $line }: left out a repeat of the link between { $ends }
change-guard-lowered = lowered the guard between { $ends } from { $from } to the limit of { $to }
change-guards-converted = guards are given as the file's Value over { $power_per_strength }
change-mine-chances = the chances of mines in { $zones } became the nearest whole number of mines
change-unequal-figures = twin zones { $twins } differed in { $figures }; each now has richness { $richness }
change-average-count = the average number of { $object } ({ $values })
change-more-figures = { $more } more
change-zones-evened = evened out twin zones { $twins }: { $keys }
change-key = { $key } { $before } became { $after }
change-any-value = any
change-links-evened = evened out twin links { $twins }: guards { $before } became { $after }
change-zone-split = { $players } players get equal parts of zone { $twins }: { $keys }
change-ways-added = the link between { $ends } became { $ways } ways, so that it favours nobody
change-spare-starts = spare starts became neutral: { $zones }
change-best-with-teams = only a token guard parts some starts, so the template is best played with --teams
    .plain = only a token guard parts some starts, so the template is best played in teams
change-team-zones = the template has team zones; without --teams, each player gets a copy of them
    .plain = the template has team zones; without teams, each player gets a copy of them
change-guards-raised = raised the weakest guards to { $to }, so that allies are nearer than enemies
change-allied-guard = between allies, the link from `{ $from }` to `{ $to }` has a token guard in place of { $stated }
change-faction-ruled-out = the towns of zone `{ $zone }` are not { $faction }, because the edition or a ban rules it out
change-faction-favours = the towns of zone `{ $zone }` are not { $faction }, because that would favour whoever plays it
change-garrison-at-sea = the sea parts `{ $from }` and `{ $to }`, so monoliths with monsters stand for their garrison
change-isles-left-out = the treasure isles are left out, since the coast had no room for every harbour
change-teams-in-wedges = allies sit side by side, but no nearer to each other than to an enemy, since no layout that draws them together had room
change-island-for-each-ally = each ally has an island, and monoliths join them, since one island for the team had no room
change-short-cuts = a strongly guarded way joins neighbouring enemies' starts, since a boat would otherwise be quicker than a walk
change-caves-added = the caves of --underground add { $mines } mines{ $dwellings ->
        [0] { "" }
        [1] { " " }and 1 dwelling
       *[other] { " " }and { $dwellings } dwellings
    } for each player
    .plain = the underground adds { $mines } mines{ $dwellings ->
            [0] { "" }
            [1] { " " }and 1 dwelling
           *[other] { " " }and { $dwellings } dwellings
        } for each player
change-idle-guard = left out a guarded link from `{ $from }` to `{ $to }`, because a hero could walk round it
change-lottery-mines = abandoned mines became rare mines, because expert fairness leaves no yield to chance
change-counts-dropped = this size has no room for the file's chests, banks and artifacts, so richness alone sets them
change-zone-enlarged = enlarged zone `{ $zone }` to hold its contents on a map of this size
change-not-carried-over = not carried over: { $named }{ $has_more ->
        [yes] ; and more
       *[no] { "" }
    }
lost-excess = more than { $most } of one thing in a zone
lost-treasure-mix = the mix of treasure and buildings (the points and densities set a zone's richness, chests and banks)
lost-limits = MinMapSize, MaxMapSize and MinPlayers (whatever fits is allowed)
lost-start-factions = the factions of the players' own towns (use --factions)
    .plain = the factions of the players' own towns (the host chooses them)
lost-beyond-limit = what is beyond the limits of `{ $key }`
lost-object-tables = the object tables (they set a zone's richness, and count its chests, banks, artifacts and prisons)
lost-chances = chances (a zone gets its average number of each thing)
lost-mine-guards = the guards of mines
lost-tier-shift = MonsterStrength's shift of tiers (it sets `monsters`, a factor on Power)
lost-unlike-towns = differences between the towns of one zone (all are like the first)
lost-guards-without-value = guards that are not given as a Value (they get strength { $strength })
lost-start-terrain = the starts' terrain (use --terrains)
    .plain = the starts' terrain (the host chooses it)
lost-conquest-terrain = the Conquest terrain

## Pictures and graphs

legend-sawmill = Sawmill
legend-ore-pit = Ore pit
legend-mercury = Mercury
legend-crystal = Crystal
legend-sulfur = Sulfur
legend-gems = Gems
legend-gold-mine = Gold mine
legend-other-mine = Other mine
legend-weak-guard = Guard, Power under 5,000
legend-middling-guard = under 25,000
legend-strong-guard = under 100,000
legend-strongest-guard = stronger
legend-unknown-guard = Guard of unknown Power
legend-hero = Hero
legend-heap = Resource heap
legend-campfire = Campfire
legend-chest = Chest
legend-random-resource = Random resource
legend-minor = Minor artifact
legend-major = Major artifact
legend-relic = Relic
legend-tear = Tear of Asha, buried
legend-other-artifact = Other artifact
legend-dwelling = Dwelling
legend-training = Training
legend-shrine = Spell shrine
legend-bank = Creature bank
legend-shop = Shop
legend-mill = Mill
legend-luck = Luck, morale, mana
legend-movement = Movement
legend-garrison = Garrison
legend-gate = Gate between floors
legend-monolith-exit = Monolith exit
legend-whirlpool = Whirlpool
legend-shipyard = Shipyard, boat
legend-tent = Keymaster's tent
legend-border-guard = Border guard
legend-monolith = Monolith
legend-other-building = Other building
legend-neutral-town = Neutral town
legend-player = Player { $number }, { $colour }
floor-surface = Surface
floor-underground = Underground
sheet-unnamed = Unnamed map
sheet-players = { $players } { $players ->
        [one] player
       *[other] players
    }
sheet-fairness = { $mirror ->
        [yes] mirrored
       *[no] fairness { $level }
    }
sheet-monsters = monsters { $level }
sheet-resources = resources { $level }
sheet-template = template { $template }
sheet-seed = seed { $seed }
graph-untitled = Zone graph
graph-title = { $template }, { $players } players
graph-detail = richness: { $richness }, towns: { $towns }, mines: { $mines }, dwellings: { $dwellings }
graph-start = start
graph-underground = underground
graph-sea = sea

## The reports

thousands-separator = ,
report-footer = Made by h5rmg. Every figure is measured on the map itself, not in the running game.
report-show = Show
report-unsure-aside = (unsure)
report-map = The map
report-floor = Floor
report-overlay = Overlay
report-plain = Plain
report-twin-zones = Twin zones
report-walking-days = Walking days
report-faults = Faults
report-zoom = Zoom
report-zoom-out = Zoom out
report-zoom-in = Zoom in
report-fit = Fit
report-viewport = The map. Plus and minus zoom, and the arrow keys move.
report-legend = The legend of the map's icons
report-left-open = Left open
report-gaps = How far the sides lie apart
report-gaps-help = A gap is the best side's figure less the worst side's, over their mean. The white mark is the limit.
report-choices-help = h5rmg would not make a map so, but they break no game.
report-list-them = List them
report-rules = Rules that are on
report-no-rules = The map was held to no ban and no monster level.
report-mod-warnings = Warnings for MMH5.5
report-rolled = What the game still rolls
report-shortfalls = What keeps it from a higher level of fairness
report-unknown = Objects without a known footprint
report-description = The description in the lobby
report-players = Players
report-player = Player
report-team = Team
report-faction = Faction
report-start = Start
report-own-towns = Own towns
report-mines = Mines
report-open-tiles = Open tiles
report-worth = Worth
report-walk = Walk to an enemy
report-gate = Guard Power on the way
picked-in-lobby = picked in the lobby
report-zones = Zones
report-zones-help = As the tiles show them. Twins share a colour and a letter; a link's figure is its guards' Power.
report-prospects = What lies before each player
report-prospects-help = The weeks are an estimate, from town growth and a model of combat.
report-no-recruits = No monster on own ground can be recruited.
report-passage-guard = Passage guard
report-power = Power
report-forced-in-week = Forced in week
report-unjudged = Cannot be judged
report-doubts = Possible faults
not-measured = not measured
report-no-limit = no limit
report-must-be-equal = must be equal
report-show-tile = Show { $tile } on the map
report-unsure = unsure
report-choices = The designer's choices
report-numbered-player = Player { $number }
report-side = P{ $numbers }
report-recruits = Monsters on own ground that a diplomat could recruit: { $stacks }, of Power { $power } in all.
report-limit = limit { $limit }
never = never
tip-zone = { $name ->
        [none] A zone without twins
       *[some] Zone { $name }
    }{ $starts ->
        [none] { "" }
       *[some] , start of player { $starts }
    }{ $nearest ->
        [none] { "" }
       *[some] , nearest to player { $nearest }
    }: { $tiles } open tiles{ $towns ->
        [0] { "" }
        [1] , a town
       *[other] , { $towns } towns
    }, worth { $worth }
tip-unknown = Not in the tables: { $href }
tip-held-by = Held by { $army }
tip-joined = Joined to the other { $letter }
tip-at = At { $tile }
tip-range = { $least } to { $most }
tip-with = , with { $army }
tip-may-join = May flee or join; { $mood }
tip-power = Power { $power }
tip-drops = Drops { $artifact }
tip-follows-player = Takes the faction of player { $number }
tip-follows-town = Takes the faction of the town at { $tile }
tip-chest = { $gold } gold or { $experience } experience
tip-gold = { $gold } gold
tip-units = { $amount } units
tip-reached = Reached on day { $day }
viewer-plain = Point at or tap an object to see what it is. Zoom with the buttons, a double click or Ctrl and the wheel.
viewer-zones = Twin zones share a colour. Point at one to pick out its twins.
viewer-no-zones = No zones were found.
viewer-days = Days from the nearest start, with every guard beaten:{ " " }
viewer-no-days = No walk was measured.
viewer-faults = { $count ->
        [0] No fault lies on this floor.
       *[other] Faults on this floor: { $count }. Point at a ring to read it.
    }
tip-random-spell = A random spell
tip-random-number = A number that the game rolls
tip-always-fights = Always fights
tip-always-joins = Always joins
tip-frozen = Does not grow
replay-endings = How the games ended
replay-seat = Seat
replay-strength = Strength
replay-games-led = Games led
replay-leaves-home = Leaves home on day
replay-reaches-enemy = Can reach an enemy on day
replay-joined = Power joined
replay-lost = Power lost
replay-stuck = stuck
replay-help = A thick line is the hero with the army, and a thin one the scout. Rings are the armies that he met.
replay-day = Day
replay-routes = The heroes' routes
replay-growth = Growth, week by week
replay-title = { $name }, played
replay-medians = Medians of { $terms }.
replay-heading = Replay of game { $game }, the most typical
replay-by-week = { $title } by week
replay-date = Day { $day }, week { $week }
plot-strength = Strength
    .meaning = The army, times what the hero makes of it.
plot-army = Army
    .meaning = Power, with the recruits on their way.
plot-level = Level
    .meaning = Of the hero who leads the army.
plot-income = Income
    .meaning = Gold a day.
plot-mines = Mines
    .meaning = Of every kind.
plot-towns = Towns
    .meaning = The starting town included.
batch-title = h5rmg batch
batch-heading = A batch of maps
batch-conclusions = Conclusions
batch-played = The maps, played
batch-played-help = A bar is the interval for the share of maps on which a side ends strongest, and the white line is an even share. The other figures are medians; the level and the army are those of the last week. A bot played a model of the game.
batch-settings = Settings
batch-leads = Share of leads
batch-meeting-day = Meeting day
batch-level = Level
batch-army = Army
batch-stuck = Stuck
batch-attempts = Attempts
batch-made = Made
batch-failed = Failed
batch-mean-attempts = Attempts a map
batch-rejections = Why attempts were rejected
batch-skipped = Skipped combinations
batch-gaps = Gaps between the sides
batch-gaps-help = A gap is the best side's figure less the worst side's, over their mean; those of towns and stock are counts. A bar's height is the number of maps, and the scale is by square root. No retry has cut off the tail of first attempts.
batch-finished = Finished maps
batch-first-attempts = First attempts
batch-limit = Limit
batch-median = Median
batch-percentile = 95th percentile
batch-worst = Worst
batch-spread = How the gaps are spread
batch-no-limit = none
batch-bias = Is any seat favoured?
batch-bias-help = How far each seat's figure lies from the mean of all seats, on average, with its confidence interval. An interval that crosses the line shows no bias; a seat that is biased enough to matter is ringed. The figure under a plot is its range.
batch-worst-maps = The worst maps
batch-totals = { $made } made, { $failed } failed
batch-interval = { $low } to { $high }
equal = equal
batch-outcome = outcome
    .meaning = Strength of army and hero when the bot has played the map

## The command line. A message that ends in -columns has a heading for each column, parted by semicolons.

cli-no-standard-output = cannot write to standard output
cli-note = note
cli-warning = warning
cli-error = error
cli-free = free
cli-cannot-read = cannot read { $path }
cli-too-large = cannot read { $path }: it is larger than the limit of { $most } KiB
cli-no-folder = cannot write { $path }: there is no folder { $folder }
cli-is-a-folder = cannot write { $path }: it is a folder
cli-exists = { $path } already exists; add --force to replace it
cli-cannot-write = cannot write { $path }
cli-read-only = the file is read-only
cli-used-twice = cannot write { $path }: the command uses that file for something else too
cli-cannot-write-in = cannot write in the folder { $folder }
cli-cannot-make-folder = cannot make the folder { $path }
cli-cannot-open = cannot open { $path }
cli-cannot-use = cannot use { $path }
cli-cannot-draw = cannot draw { $path }
cli-cannot-play = cannot play { $path }
cli-faction-count = --factions names { $named }, and the map has { $players } players; name one for all, or one for each
cli-day = { $day ->
        [none] never
       *[some] day { $day }
    }
cli-played-seat = { $number }{ $stuck ->
        [yes] { " " }(stuck)
       *[no] { "" }
    }
cli-ending-columns = player; strength; games led; leaves home; can reach an enemy; Power joined; Power lost
cli-week-columns = week; army, by player; level; income; mines
cli-game-no-folder = there is no game in { $folder }: it is not a folder
cli-game-not-there = there is no game in { $folder }: it has neither a Maps folder nor a data folder with .pak files
cli-game-too-old = the game in { $folder } is the edition { $edition }, which cannot load a map for { $wanted }; add --edition { $tag }
cli-game-has-mod = the game in { $folder } has the mod MMH5.5, under which a map for { $wanted } runs without the mod's scripts and may not be fair; to play with the mod, add --edition mmh55
cli-game-unknown-edition = cannot tell which edition is in { $folder }; this map needs { $wanted }
cli-game-not-found = found no Heroes V in the usual Ubisoft, GOG, Steam, Wine and Proton places; name its folder with --game or H5RMG_GAME
cli-game-no-data = the game in { $folder } has no .pak files in its data folder
cli-game-cannot-open = cannot open the game in { $folder }
cli-install-exists = { $path } already exists, and --install replaces nothing
cli-installed-already = { $path } is installed already
cli-install-denied = { $error }; run as an administrator, or leave out --install and copy the file there
cli-report-of-many = --report shows one map, not { $maps }
cli-no-maps = there is no .h5m file in { $path }
cli-bare-gap-columns = measure; gap; limit
cli-checksum = checksum { $checksum }
cli-held-to = Held to
cli-rolled = The game still rolls
cli-unknown-objects = No footprint is known for { $unknown } objects (--game reads them from the game)
cli-choices = The designer's choices, which break no game
cli-shortfalls = What keeps it from higher levels, for example
cli-faction = { $faction ->
        [none] lobby
       *[some] { $faction }
    }
cli-player-columns = player; team; faction; start; towns; mines; area; value; walk to enemy; gate
cli-gap-columns = measure; gap; limit; figures, by side
cli-limit = { $limit }{ $is_kept ->
        [no] { " " }OVER
       *[yes] { "" }
    }
cli-recruits = { $stacks ->
        [0] nothing
       *[other] { $stacks } stacks, { $power } Power ({ $expected } expected)
    }
cli-prospect-columns = player; diplomacy could recruit; week in which each passage can be forced
cli-estimates = Estimates for the difficulty { $difficulty }
cli-game-totals = has { $present } of the { $assets } assets that the map names; gave { $footprints } footprints, { $learned } of them new to our tables
cli-game-lacks = lacks { $asset }
cli-game-unreadable = cannot be read: { $asset }
cli-game-differs = differs from our tables on { $name } ({ $pak }): { $text }
cli-game = The installed game
cli-more-kinds = and { $more } more kinds (--all lists them)
cli-more-faults = { $kind }: and { $more } more (--all lists them)
cli-fault = { $kind }{ $unsure ->
        [yes] { " " }(unsure)
       *[no] { "" }
    }: { $text }
cli-no-manifest = no manifest
cli-secret-seed = secret seed
cli-heading = { $file }: "{ $name }", { $players } players, size { $size }{ $underground ->
        [yes] { " " }with an underground
       *[no] { "" }
    }, { $origin }
cli-sound = sound
cli-sound-but-for-choices = sound but for the designer's choices
cli-not-sound = not sound
cli-soundness-open = soundness left open
cli-fail = FAIL: { $faults } { $faults ->
        [one] fault
       *[other] faults
    } at fairness { $demanded }
cli-pass = PASS at fairness { $demanded }{ $exceptions }
cli-undecided = UNDECIDED: no fault is certain
cli-unproven = UNDECIDED: it cannot be shown to meet the demands
cli-assets-missing = FAIL: the game lacks { $missing } of its assets
cli-conclusion = { $outcome } ({ $soundness }{ $level ->
        [none] { "" }
       *[some] ; the highest fairness that it meets is { $level }
    })
cli-needs-play = --weeks, --skill and --games are for played maps; add --play
cli-tried = tried { $maps } { $maps ->
        [one] map
       *[other] maps
    } in { $seconds } s
cli-progress = { $bar } { $done } maps, { $time } left
cli-no-threads = cannot start the threads
cli-no-combination = no combination can give a map; with { $label }, { $reason }
cli-skipping = skipping { $label }: { $reason }
cli-too-many-combinations = these settings make { $count } combinations, and one run takes at most { $most }
cli-worst-caption = { $label }: { $measure } gap { $gap }
cli-batch-totals = Seeds { $first }..{ $last }: { $made } { $made ->
        [one] map
       *[other] maps
    } made, { $failed } failed{ $interrupted ->
        [yes] , and then the run was interrupted
       *[no] { "" }
    }.
cli-overview-columns = worst gaps of; made; failed; attempts; { $measures }
cli-outcome-columns = outcome gaps of; median; 95%; worst; leaves home; meeting; stuck
cli-attempts = { $made } made, { $failed } failed; { $mean } attempts a seed, at most { $most_attempts }
cli-rejected = rejected: { $reasons }
cli-spread-columns = gap; limit; median; 95%; worst; | first attempts: median; 95%; worst
cli-worst-seed = worst, { $measure } { $gap }: { $command }
cli-failed-seed = failed: { $command }
cli-bias = seat { $seats }'s { $measure } is { $figures } of the mean (95% confidence)
cli-bias-found = seat bias: { $bias }
cli-bias-unknown = seat bias: too few maps to tell
cli-no-bias = seat bias: none found
cli-slight-bias = seat bias: none found; at most, { $bias }
cli-pacing = pacing: leaves home { $leaves_home }, meeting { $meeting }; level { $level } and an army of { $army } after week { $week }; { $stuck } stuck
cli-lead = seat { $seats } { $share } ({ $low } to { $high })
cli-outcome-gap = outcome gap: median { $median }, 95% { $p95 }, worst { $worst }
cli-leads = share of leads: { $leads }
cli-problems = { $count ->
        [0] ok
        [one] { $count } problem
       *[other] { $count } problems
    }
cli-player-counts = players: { $players }
cli-size-for = { $size }+ for { $players }
cli-sizes = sizes: { $sizes }
cli-random-template = A new zone graph for every seed, with more zones as each player gets more room.
cli-other-folder = the game reads a .{ $extension } from its { $folder } folder; in Maps it reads only .h5m
cli-odd-output = { $path } is neither a folder nor a file ending in .h5m, .pak or .zip; end it with / to make a folder
cli-code-fixes = --{ $setting } cannot go with --code, because the code fixes every setting
cli-add-template = { $error }, and add --template FILE
cli-note-on-map = map { $number }: { $note }
cli-made-file = file
cli-made-installed = installed
cli-made-preview = preview
cli-made-report = report
cli-made-name = name
cli-made-fairness = fairness
cli-made-drawn-by = drawn by
cli-made-seed = seed
cli-made-code = code
cli-made-checksum = checksum
cli-made-again = again
cli-level-and-gaps = { $level }{ $exceptions } (gaps: { $gaps })
cli-seat-columns = seat; colour; team; faction; terrain; played by
cli-the-computer = the computer
cli-anybody = anybody
cli-pool-columns = file; seed; code
cli-pool-index = The codes and checksums are in { $index }.
cli-secret-pool-columns = file; checksum
cli-pool-drawn-by = Drawn by { $players }.
cli-secret-pool-index = The checksums are in { $index }, which may be published. The codes are in { $codes }; hand out each when its game begins.
cli-secret-caution = Whoever has a map's file or code can look at that map.
cli-no-randomness = the system gives no random numbers
cli-secret-with-seed = whoever knows or guesses the seed can make this map; leave out --seed to draw one at random
cli-secret-pool-with-seed = --seed cannot go with a secret pool, because one map would give the others away
cli-draw-is-secret = a drawn map is always secret; take `secret = false` out of the preset, or --secret=false out of the command
cli-draw-language = the map's description is in English, so that all get the same file; for another, all must add --map-language { $language }
cli-pledged = send this line to the others now. Your secret is in { $file }; send that only when everybody's pledge is in
cli-secret-batch = a batch takes its seeds from --seeds, so they can be guessed; `generate --secret --count N` makes a secret pool

## The page

page-language-name = English
page-language = Language
page-translation = The Russian translation is model-written.
page-title = Fair random maps for Heroes V
page-intro = Pick a game, make a map, and send its code to the other players. Nothing leaves this computer.
page-loading = Loading the generator…
page-cannot-start = The generator cannot start here. It needs a browser from 2023 or later. ({ $cause })
page-crash = h5rmg stopped unexpectedly ({ $cause }). This is a bug; another seed may avoid it.
page-tab-host = Make a map
page-tab-league = Joint draw
page-tab-check = Check a map
page-tab-editor = Template editor
page-untried = No map has been tried in the running game yet; each is checked against the game's file format and rules.
page-about = About
page-release = h5rmg { $release }, generator revision { $revision }.
page-about-licences = h5rmg is under the MIT licence. Pictures are lettered in Ubuntu Light, © Canonical Ltd, under the Ubuntu Font Licence 1.0.
page-undo = Undo
page-dismiss = Close the notice
page-copied = Copied
page-copy-by-keys = Press Ctrl+C
page-one-file = Drop one file at a time. None of these was opened.
page-unreadable = The browser cannot read { $file }. Is it a folder?
page-stray-drop = The file was not opened. Drop it on the dashed box for templates, presets or maps.
page-unsaved = This browser does not let the page save. The settings, these maps and a draw's secret will be lost on a reload.
page-settings-damaged = The saved settings could not be read, so the page starts with the usual ones.

# The ready games

page-games = What are you playing?
page-game-duel = Duel
    .help = One against one
page-game-pairs = 2v2
    .help = Allies start side by side
page-game-all = Free-for-all
    .help = Four, each alone
page-game-friends = Friends against the computer
    .help = Three against two
page-game-league = League
    .help = A secret duel at expert fairness
page-changed = Changed: { $changes }.
page-kept = Kept from before: { $kept }.
page-default = as usual
page-reset = Reset all settings
page-was-reset = The settings, the name and the seed are reset.

# The settings. An attribute named after a value is the help while that value is picked.
# Values have the library's names, unless a page-value message has another.

page-fold-land = Size, sea and underground
page-fold-fairness = Fairness and difficulty
page-fold-rules = Bans and house rules
page-fold-map = Name, seed and secrecy
page-fold-presets = Presets
page-automatic = Auto
page-automatic-is = Auto: { $value }
page-switch-true = on
page-switch-false = off
page-implied = It is on all the same: the template or the joint draw needs it.
page-imposed = The template sets this. { $setting }.
page-go-to-setting = Show the setting
page-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
page-setting-players = Players
page-setting-teams = Teams
page-value-teams =
    .none = Everybody alone
page-setting-edition = Your game
page-value-edition =
    .base = Base game
page-setting-size = Size
    .help = Tiles a side. Auto suits the players, the sea and the template.
page-setting-water = Sea
    .help = No sea, unless the template has one.
    .none = Land alone.
    .coast = A sea round the lands, with loot, isles and a second way to the enemy.
    .islands = An island for each player or team, and monoliths between them.
page-setting-underground = Underground
    .help = A second floor.
page-setting-tear-of-asha = Tear of Asha
    .help = Buried in ground that all share, with three obelisks for each player.
page-setting-fairness = Fairness
    .none = No promise: one player's lands may be far better.
    .basic = The lands are equal in worth, and different in contents.
    .advanced = Equal in worth, with the same guards on passages and first mines.
    .expert = The same of everything, but artifacts differ within their class.
page-setting-mirror = Mirror
    .help = The same land for 2 or 4 players, tile for tile.
page-mirror-fairness = A mirror has expert fairness. Without it, you are back at “{ $level }”.
page-setting-monsters = Monsters
    .help = Stacks of about 15 at Weak, 30 at Normal, 60 at Strong and 100 at Very strong. At OMFG the strongest number millions.
page-value-monsters =
    .omfg = OMFG
page-setting-resources = Resources
    .help = How many mines, buildings and treasures there are.
page-setting-bonus = Starting bonus
    .help = The same for all, unless each picks one in the lobby.
page-value-bonus =
    .lobby = In the lobby
page-setting-handicap = The computer's head start
    .none = The computer starts as people do.
    .mild = A town built up to its second dwelling, a sawmill and an ore pit.
    .strong = A citadel, four dwellings, and a mine of each kind that its lands have.
page-setting-no-instant-travel = No Instant Travel or flight
    .help = Bans the spell, and the artifacts that let a hero fly.
page-setting-no-necromancy = No necromancy
    .help = Bans Necropolis heroes. A Necropolis player starts without a hero.
page-setting-no-puppet-master = No Puppet Master
    .help = Bans the spell.
page-setting-no-joiners = No joiners
    .help = Monsters always fight, and never join a hero.
page-setting-no-minimap = No minimap
    .help = The lobby shows no picture of the terrain.
page-setting-secret = Secret map
    .help = The seed is drawn at random, and stays out of the map's name and description.
page-setting-map-language = Language of the map's description
    .help = What the game's lobby shows. A code gives the same file whichever language its reader uses.
page-secret-typed = A seed that you typed is no secret from you. Empty the seed to have one drawn.
page-name = Name
    .placeholder = Automatic
    .help = As the game lists it.
page-seed = Seed
    .placeholder = A new one each time
    .help = The same number with the same settings gives the same map.
    .drawn = The joint draw gives the seed, so this one is not used.
page-bad-seed = A seed is a whole number from 0 to 18446744073709551615.
page-from-draw = Seed from the joint draw
    .help = Nobody, the host included, can choose the map. See the tab “Joint draw”.

# Seats

page-seats = Seats
page-team = Team { $team }
page-setting-factions = Factions
page-value-factions =
    .random = Picked in the lobby
    .lobby = Picked in the lobby
page-setting-terrains = Terrains
page-value-terrains =
    .native = Native
page-setting-computer = Computer
page-seat-faction = Faction of seat { $seat }
page-seat-terrain = Terrain of seat { $seat }
page-seat-computer = Computer takes seat { $seat }
page-native = Each faction starts on its native terrain
    .help = Only grass slows nobody.
page-native-is = Native: { $terrain }
page-native-open = { $terrain } until a faction is chosen
page-seats-unused =
    { $count ->
        [one] What you chose for seat { $seats } is not used with this many players.
       *[other] What you chose for seats { $seats } is not used with this many players.
    }

# Templates, bans and presets

page-setting-template = Template
page-template-random = Random
    .help = A new plan of zones and passages for every map.
page-template-for = for { $players }
page-template-drop = Drop or choose a template file
page-template-formats = h5rmg's .toml, the game's .xdb, or .irt
page-template-players =
    { $count ->
        [one] It is drawn for { $count } player, and you have chosen { $seated }.
       *[other] It is drawn for { $count } players, and you have chosen { $seated }.
    }
page-template-unkept = The template file { $file } was not kept across the reload. Drop it again.
page-template-seat = Seat { $count }
page-template-problems =
    { $count ->
        [one] The file has { $count } problem:
       *[other] The file has { $count } problems:
    }
page-template-notes =
    { $count ->
        [one] { $count } thing was changed in reading it
       *[other] { $count } things were changed in reading it
    }
page-setting-ban = Bans
page-value-ban =
    .none = None
page-ban-search = Search by name
page-ban-list = Spells, artifacts, heroes and objects
page-ban-no-match = No name has that in it. Press Enter to look for the nearest.
page-ban-lift = Lift the ban on { $name }
page-ban-group =
    .spell = spell
    .artifact = artifact
    .hero = hero
    .object = object
    .faction = faction
    .kind = whole kind
page-presets-help = A preset is a group's settings in a file, which the command line reads too. House rules leave out the players, teams and seats.
page-preset-drop = Drop or choose a preset
page-preset-save-rules = Save the house rules
page-preset-save-game = Save with players and seats
page-preset-loaded = { $file } is loaded.
page-preset-refused = { $file }: { $cause }
    Your settings are as they were.
page-preset-needs-template = it needs the template file { $file }; drop that on the box for templates first
page-preset-unsaved = Nothing was saved, because these settings give no map: { $cause }
page-preset-saved = Saved as { $file }.
page-preset-left-out = Left out: { $left }.
page-preset-beside = Keep { $file } beside it.

# Maps

page-code-label = Got a code from the host?
page-code-make = Make that map
page-code-drop = Drop or choose the host's template file
page-several-codes = That text holds several codes. Paste only the one that you want.
page-make = Make the map
page-your-map = Your map
page-no-map-yet = Your map will appear here, with its code and its fairness. Its picture stays hidden until you ask for it.
page-making =
    { $count ->
        [1] Making the map…
       *[other] Making { $count } maps…
    }
page-no-map = No map was made.
page-earlier-map = Below is the earlier map.
page-stale = The settings have changed since this map was made.
page-origin-code = Made from a code, with the code's own settings.
page-origin-history = An earlier map, with the settings that it had then.
page-download = Download the map
    .help = Put { $file } in the game's Maps folder before you start the game.
page-send = Send this to the other players
    .help = They paste it into this page and get the same file.
page-copy-code = Copy the code
page-send-template = Send the template file { $file } along with the code, which gives no map without it.
page-download-template = Download the template
page-adopt = Use this map's settings
page-adopted = The form has this map's settings.
page-column-seat = Seat
page-column-faction = Faction
page-column-terrain = Terrain
page-history = Maps made
    .help = The last { $count } stay listed in this browser.
page-history-damaged = Some of the saved list could not be read, and is left out.
page-history-forget = Forget these maps
page-history-forgotten =
    { $count ->
        [one] { $count } map is forgotten.
       *[other] { $count } maps are forgotten.
    }

# Verdicts. $state is "playable" where a designer's choices fall short of h5rmg's standards.

page-verdict-fair =
    { $state ->
        [playable] Playable
       *[sound] Sound
    }, and fair at the { $level } level.
page-verdict-no-promise =
    { $state ->
        [playable] Playable
       *[sound] Sound
    }, with no promise of fairness.
page-verdict-meets =
    { $level ->
        [none] It meets no level of fairness.
       *[other] It meets { $level } fairness.
    }
page-verdict-no-level = No level of fairness can be confirmed.
page-verdict-fails = Fails.
page-verdict-unsound = Fails: the map is not sound.
page-verdict-no-fault = Undecided: no fault is certain.
page-verdict-unproven = Undecided: it cannot be shown to meet the demands.
page-verdict-except = Except that { $caveat }.
page-designers-choices =
    { $count ->
        [one] The full report lists { $count } choice of the designer's that breaks no game.
       *[other] The full report lists { $count } choices of the designer's that break no game.
    }
page-veiled =
    { $count ->
        [one] { $count } finding would give the layout away, and is shown with the map.
       *[other] { $count } findings would give the layout away, and are shown with the map.
    }
page-gaps = Gaps between the best and the worst side
page-column-measure = Measure
page-column-gap = Gap
page-column-limit = Limit
page-measure =
    .towns = Towns of one's own
    .walk = Walk to enemies, towns and mines
    .area = Open ground
    .value = Worth of what lies on it
    .gate = Guards on the way to an enemy
    .toll = Guards on the way to towns and mines
    .stock = Objects that differ
    .prize = Walk to shared prizes
    .voyage = Ways by sea
page-gap-unsure = { $gap } (unsure)
page-gap-over = { $gap } (over)
page-gap-unmeasured = not measured
page-limit-free = free
page-limit-equal = equal
page-veil = Show the map (spoils it for you)
page-picture = The map from above, with its towns, mines and guards
    .enlarge = Open it at full size
page-drawing = Drawing…
page-doubt = Unsure: { $doubt }
page-more-findings = And { $count } more, which the full report lists.
page-play = Have a bot play it
page-playing = The bot is playing every seat…
page-report = Download the full report
page-reporting = Writing the report…
page-check = Check any map
    .help = Ours or anybody's: is it sound, and whom does it favour? Its picture stays hidden until you ask for it.
page-check-level = Fairness to demand
page-check-promised = What it promises
page-check-drop = Drop or choose a map
page-checking = Checking { $file }…
page-check-refused = Cannot open { $file }: { $cause }

# Leagues

page-league-limit = Whoever has the map's file or its code can look at it. Secrecy only stops scouting before that.
page-draw = A joint draw
page-draw-about = The seed comes from a secret of every player, so nobody, the host included, can choose the map or scout it beforehand. Each player follows these steps in their own copy of the page.
page-draw-agree = Agree on the settings
    .help = Do it first. Whoever changes a setting after the secrets are out can choose between maps.
page-draw-pledge = Send your pledge
    .help = It binds you to a secret without telling it. Post it in the chat.
page-draw-player = Your name
page-draw-make-pledge = Make my pledge
page-draw-copy-pledge = Copy the pledge
page-draw-secret = When every pledge is in, send your secret
    .help = The last to send can work out the map first, so a player who holds back should forfeit. Never use a secret twice.
page-draw-reveal = All have pledged: show my secret
page-draw-copy-secret = Copy the secret
page-draw-chat = Paste the chat
    .help = Every pledge and secret, yours too. Other words do no harm.
page-draw-has-secret = { $player }: pledge and secret
page-draw-lacks-secret = { $player }: pledge, but no secret yet
page-draw-left-out = Your own pledge ({ $player }) is not here, so this draw does not protect you.
page-draw-complete =
    { $count ->
        [one] { $count } secret matches its pledge.
       *[other] All { $count } secrets match their pledges.
    }
page-draw-map = Make the map
    .help = The host makes it and sends its code. The others check the code here, and its settings when they make the map from it.
page-draw-number = Map number
page-bad-number = A map's number is a whole number from 1.
page-draw-use = Use this draw
page-draw-in-use = The seed now comes from the joint draw, map { $number }. Check the settings, then make the map.
page-draw-code = The host's code
page-draw-verify = Check the code
page-draw-same-seed = This code has the seed of map { $number } of the draw.
page-draw-other-seed = This code does not have the seed of map { $number } of the draw.
page-draw-empty = The joint draw has no pledges yet. Paste them with the secrets on the tab “Joint draw”.
page-draw-new = Start a new draw
page-draw-cleared = Your pledge, your secret and the chat are cleared.
page-draw-damaged = The saved draw could not be read. Make a new pledge.

## The template editor

editor-loading = Opening the editor…
editor-new = New
editor-open = Open
    .title = Open a template
    .help = What you have edited stays in this browser as a draft.
editor-undo = Undo (Ctrl+Z)
editor-redo = Redo (Ctrl+Y)
editor-text = View text
editor-save = Save
editor-host = Use for hosting
editor-close = Close
editor-saved-faulty = The file is saved and will open here again, but it gives no map until its problems are mended.
editor-host-faulty = Mend the problems under the canvas first: the template gives no map yet.
editor-not-kept = This browser is not keeping drafts. Save the file before you leave the page.
editor-damaged-draft = A draft that this browser kept is damaged, and could not be opened.
editor-comments-kept = The file's comments are kept. Each is in the panel of its zone, its link or the template, and is saved above it.
editor-import = Imported, with { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
    .comments = It is saved as TOML, without any comments that the original has.

editor-drop = Drop or choose a template file
    .kinds = .toml, the game's .xdb, or IRMG's .irt
editor-drafts = Your drafts
editor-built-in = Start from one of these
editor-random = A new graph each time, as the random template draws it for two players.
editor-hosted = The file that is chosen for hosting.
editor-unnamed = Unnamed
editor-unkept = Kept only until you leave the page.
editor-draft = { $count ->
        [one] { $count } zone
       *[other] { $count } zones
    }, { $time }
editor-discard = Delete draft
editor-restore = Bring it back

editor-canvas = Zones and links
editor-add-zone = Add zone
editor-add-shared = Add shared zone
editor-link = Link
editor-duplicate = Duplicate zone
editor-delete = Delete
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-fit = Show everything
editor-tidy = Arrange the zones
editor-line-up = Game
editor-usual-players = Usual players
editor-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
editor-hint = Drag a zone's blue + onto any zone to link them, or onto empty ground for a new zone. Where you put a zone changes only this drawing.
editor-hint-linking = Now pick the zone to link to, which may be a neighbour's copy. Esc cancels.
editor-keyboard = Keyboard
editor-hint-keys = Tab goes to the next zone or link, Enter to its panel, and Esc back. Arrows move a zone, N adds one, D duplicates it and Delete removes it. L starts a link; Enter on a zone ends it there, and Shift+Enter at the next player's copy.
editor-only-neighbours = A link can lead only to a neighbouring player's zone.
editor-last-zone = A template needs at least one zone.
editor-most-zones = A template can have no more than { $most } zones.
editor-most-links = A template can have no more than { $most } links.
editor-problems = { $count ->
        [0] No problems found
        [one] { $count } problem
       *[other] { $count } problems
    }

# The names that new zones get.
editor-name-start = start
editor-name-zone = zone
editor-name-shared = centre

editor-template = Template
editor-zone-named = Zone “{ $name }”
editor-link-named = Link { $from } – { $to }
editor-next-zone = { $name } (next player's)
editor-zone-facts = richness { $richness }, towns { $towns }, mines { $mines }
editor-link-facts = { $kind }, guard { $guard }, ways { $count }

editor-explain = Explain the keys
editor-default = default
editor-automatic = left to the generator
editor-auto = auto
editor-reset = Reset: { $name }
editor-less = Less: { $name }
editor-more = More: { $name }
editor-put-in = Add: { $name }
editor-take-out = Take out: { $name }
editor-none = None
editor-have-none = Have none
editor-choose = Choose…
editor-choose-for = Choose: { $name }
editor-add = Add
editor-swap = Swap ends
editor-link-to = Link to
editor-comment = Comment
    .help = For whoever edits the file. It changes no map.
editor-group =
    .ground = Ground
    .holdings = What it holds
    .towns = Its towns
    .links = Its links

editor-key-heading-name = Name
    .help = It is kept in each map, and names the saved file.
editor-key-heading-description = Description
    .help = A line on how it plays.
editor-key-heading-players = Players allowed
    .help = A host can choose any of these counts.
editor-key-heading-whole-map = Whole map
    .help = Every player's zones are drawn one by one, as in an imported file, and nothing is copied.
editor-key-zone-name = Name
    .help = Each zone needs its own.
editor-key-zone-start = A player starts here
    .help = A start always has a town, a sawmill and an ore pit.
editor-key-zone-per = Belongs to
    .help = Sizes and counts are for one player, also in a shared zone: one town there is four in a game of four.
editor-key-zone-floor = Floor
    .help = Links between floors are gates.
editor-key-zone-size = Size
    .help = Its area beside the other zones of its floor.
editor-key-zone-richness = Richness
    .help = Worth per tile: 1 for a start, about 3 for the next zone, 5 or more for a prize. Above 10 it adds nothing.
editor-key-zone-terrain = Terrain
    .help = Not for a start, whose ground the host sets.
editor-key-zone-sea = It is the sea
    .help = The sea is whatever the land leaves. It takes only richness and forbidden things.
editor-key-zone-mines = Mines
    .help = “Any rare” is picked so that each player gets all four rare kinds.
editor-key-zone-dwellings = Dwellings
    .help = One for each entry, by its creatures' tier.
editor-key-zone-required = Required
    .help = Objects and artifacts that it holds besides the rest.
editor-key-zone-forbidden = Forbidden
    .help = Objects, artifacts and mines that it must not hold.
editor-key-zone-monsters = Strength of monsters
    .help = A factor on the guards inside the zone.
editor-key-zone-chests = Chests
    .help = Exactly so many. Otherwise richness decides.
editor-key-zone-banks = Creature banks
    .help = Exactly so many. Otherwise richness decides.
editor-key-zone-artifacts = Artifacts
    .help = Exactly these, by class. Otherwise richness decides.
editor-key-zone-towns = Towns
    .help = A start's own town counts too.
editor-key-zone-faction = Neutral faction
    .help = Otherwise they follow the player who is nearest.
editor-key-zone-buildings = Buildings
    .help = What each town starts with. Lower levels come with it.
editor-key-zone-garrison = Garrison
    .help = Of each neutral town, in a guard's points.
editor-key-link-from = From
    .help = A one-way portal is entered here.
editor-key-link-to = To
    .help = A link to the next player's zone joins each two neighbours.
editor-key-link-kind = Kind
    .help = What is built. The starts must be joined without a boat or a key.
editor-key-link-guard = Guard
    .help = In points of 1,800 Power: about 3 out of a start, 12 to an enemy and 20 to a prize. 0 is no guard.
editor-key-link-gentle = Gentle
    .help = The guard may be lowered to keep the way out of a start easy, as a default one may.
editor-key-link-count = Ways
    .help = Separate ways, each with its guard.

# The values of keys. An `n` in a name stands for its number.
editor-word-scope =
    .player = A player
    .team = A team
    .map = All
editor-word-floor =
    .surface = Surface
    .underground = Underground
editor-word-kind =
    .passage = Passage
    .open = No wall
    .portal = Portal
    .one-way = One-way portal
    .sea = Beach
    .garrison = Garrison
    .key = Border guard
editor-word-mine =
    .rare = Any rare
    .sawmill = Wood
    .ore-pit = Ore
    .alchemist-lab = Mercury
    .crystal-cavern = Crystal
    .sulfur-dune = Sulfur
    .gem-pond = Gems
    .gold-mine = Gold
editor-word-tier =
    .n = Tier { $number }
editor-word-class =
    .minor = Minor
    .major = Major
    .relic = Relic
editor-word-building =
    .village-hall = Village hall
    .town-hall = Town hall
    .city-hall = City hall
    .capitol = Capitol
    .fort = Fort
    .citadel = Citadel
    .castle = Castle
    .market = Market
    .resource-silo = Resource silo
    .tavern = Tavern
    .blacksmith = Blacksmith
    .guild-n = Mage guild, level { $number }
    .dwelling-n = Dwelling, tier { $number }
    .dwelling-n-upgrade = Upgraded dwelling, tier { $number }

editor-sample = Sample map
editor-enlarge = The sample map. Press to enlarge it.
editor-sample-making = Drawing…
editor-sample-faulty = No map until the problems are mended
editor-sample-none = No map for this game
editor-sample-facts = { $size } × { $size } tiles, { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
editor-sample-notes = { $count ->
        [one] { $count } note
       *[other] { $count } notes
    } on this map
editor-sample-get = Get this map
editor-sample-download = Download
editor-sample-command = The saved template gives the same file on the command line:
editor-seed = Seed { $seed }
editor-previous-seed = Previous seed
editor-next-seed = Next seed
editor-usual = As usual
editor-setting = Settings to try it with

editor-batch = Fairness and pace
    .intro = Makes a few maps, and has a bot play every seat.
    .running = Making and playing the maps…
    .stopped = Stopped before it could tell.
    .outdated = The template or the game has changed. Test it again.
    .caveat = The gap is between the strongest and the weakest side at the end. The bot plays a model of the game, and so few maps show only a large advantage.
editor-batch-start = Test on { $count } maps
editor-batch-stop = Stop
editor-verdict =
    .fair = Fair, as far as these maps tell
    .uneven = Not fair
    .unreliable = Not reliable
    .stuck = Players may get stuck
    .unpromised = Fairness is not promised
editor-batch-passed = All { $count } maps pass the check at the level “{ $level }”, and no seat is favoured beyond chance.
editor-batch-failed = { $count ->
        [one] { $count } seed
       *[other] { $count } seeds
    } gave no map.
editor-batch-stuck = The bot is stuck on { $count ->
        [one] { $count } map
       *[other] { $count } maps
    }.
editor-batch-unpromised = With fairness off, any one map may be lopsided.
editor-figure =
    .median-gap = Median gap
    .worst-gap = Largest gap
    .leaves-home = Heroes leave home
    .meeting = Enemies can meet
    .level = Level after week { $weeks }
    .army = Army's Power by then
    .attempts = Attempts for a map
editor-day = day { $day }
editor-never = not by week { $weeks }
