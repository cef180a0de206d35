# The words in a card's name or tags that call for each emblem and each landscape of a generated picture.
emblems:
  amulet: amulet necklace pendant talisman charm ring relic jewel scarab
  anchor: anchor harbor port dock sailor crew admiral
  antlers: stag deer elk hart wildfolk druid faun satyr shaman
  axe: axe hatchet cleaver halberd executioner berserker scythe pick pickaxe
  bat: bat vampire
  bear: bear urska
  beard: dwarf gnome miner elder tinker tinkerer
  bird: bird hawk eagle falcon raven crow vulture phoenix roc griffin harpy parrot ibis
  bolt: coil arc lightning thunder bolt volt shock tesla dynamo energy
  bomb: bomb grenade powder sapper bombardier explosive mine
  book: provost dean teacher book tome grimoire bookshop library scholar sage archivist lore kabbalist document playbook
  bow: shortbow bow longbow crossbow archer arrow ranger hunter huntress elf ballista
  bull: bull ox minotaur tauros ram boar
  butterfly: fey faery fairy pixie sprite moth butterfly wisp
  cannon: cannon gun gunner mortar artillery musket rifle pistol turret blunderbuss
  cat: cat lion tiger panther lynx raksha sphinx
  chalice: chalice cup grail wine bacchant goblet urn jar
  cloud: meteorologist kite storm tempest cloud weather atmospheric rain gale
  coin: toll clerk paymaster tax tithe coin gold treasure merchant trader money market robber bank
  compass: compass map explorer navigator scout guide cartographer surveyor
  cross: surgeon doctor nurse priest priestess cleric holy hospital healer medic paladin saint acolyte monk
  crown: throne king queen prince princess lord emperor empress regent pharaoh crown monarch
  demon: demon daemon devil imp fiend diabolic
  dice: dice gambler luck chance trickster
  dragon: dragon drake wyrm wyvern monster hydra
  drop: leech blood water tear oil
  eye: eye seer oracle watcher mystic prophet vision monitor detect
  fish: fish fishing shark whale pike eel
  fist: giant ogre troll brute titan fist brawler gauntlet bolg
  flag: flag banner herald standard captain commander general marshal
  flame: lamp lamplighter fire flame ember cinder blaze inferno torch pyre elemental furnace boiler lantern
  food: sausage food feast ration cook
  gear: gear cog mech clockwork engine machine automaton engineer artificer wrench system
  gem: gem crystal diamond prism ruby
  ghost: ghost wraith spirit specter spectre shade phantom soul banshee ghoulish ghoul
  goblin: goblin gremlin kobold orc
  golem: golem construct colossus statue juggernaut
  hammer: foundry nail tool hammer maul mace smith forge anvil club warhammer
  harp: cantor bell harp bard minstrel song singer piper poet
  heart: heart love
  helm: knight soldier guard sentry sentinel warden champion legionnaire helm squire
  hood: rogue thief assassin spy cultist reaper bandit cloak stalker smuggler attacker
  horned-helm: marauder viking raider barbarian warlord warrior
  horse: horse centaur rider cavalry steed stallion unicorn lancer
  hourglass: sandglass time hourglass clock timeline
  house: house home neighborly neighbor village cabin inn widow
  key: key keeper password credential access account
  knot: knot rope net
  leaf: leaf herb herbalist dryad sapling
  lens: search investigate analyze analyse analysis detective identify lens spyglass
  letter: letter mail email message courier inform phishing
  lock: lock vault jailer block encrypt ransomware isolate
  moon: moon night dusk dream
  mountain: mountain stone rock boulder earth
  mushroom: mushroom fungus spore
  owl: owl stryx
  paw: beast rat monkey ape badger
  person: employee user customer team staffer
  plague: plague disease virus malware blight rot
  potion: potion alchemist elixir poison apothecary flask embalmer brewer
  screen: computer server software network host
  scroll: scroll scribe decree contract report policy
  serpent: serpent snake asp cobra viper naga adder worm
  shield: shield armor plating defender guardian bulwark aegis protect
  ship: dirigible airship clipper whaler ship boat ferry galleon sloop frigate barge sail pirate schooner raft vessel
  skull: skull skeleton undead bone lich zombie mummy death necromancer
  snowflake: icehouse ice frost snow winter rime glacier
  spark: magic spell enchantment glamour shiny
  spear: spear lance javelin spearman
  spider: spider scorpion beetle weaver
  staff: staff wand rod scepter sceptre crook mage sorcerer sorceress
  star: orrery astronomer star comet
  sun: sun dawn solar
  sword: sword blade dagger knife sabre saber cutlass khopesh rapier sickle
  swords: duelist duellist gladiator battle war army human
  swirl: sirocco wind whirlwind vortex maelstrom djinn
  tankard: ale beer pint tavern pub rum
  target: marksman sniper sharpshooter target
  thorns: nettle snare whip thorn briar bramble rose vine
  tower: tower wall castle keep fort fortress bastion gate firewall
  tree: ironbark acorn wood timber lumber tree treant oak grove forest
  trident: trident merfolk harpoon mermaid
  wave: wave sea tide ocean river
  web: web
  wings: angel divine seraph valkyrie wing
  witch-hat: witch wizard warlock hag coven
  wolf: wolf werewolf wargare hound dog jackal fox coyote wolfhound

scenes:
  peaks: mountain peak glacial giant dwarf dragon storm stormheim khaziel spire ice frost
  forest: forest wood thorn tree elf fey faery beast wolf werewolf silverglade vale grove
  dunes: sand desert khetar tomb mummy pharaoh dune pridelands
  sea: sea ship boat merfolk wave ocean tide pirate blackhawk sail fishing harpoon
  towers: adana city tower castle empire knight mech whitehelm vampire ghulvania
  stones: stone plain field druid witch barrow visitation
  crystals: gem crystal darkstone karakoth demon daemon blighted apocalypse

# A word calls for nothing by a part of it, unless all of it is two words: from the lists above, or from this one.
halves: >-
  back bane bark bearer belly bind black blood born bound breaker breath bringer brood brook caller caster claw craft
  dancer dark death deep dread dream dust eater fall fang father feather fell field flower folk foot frost gloom grave
  great grey gray green grim hand head heart hide high hold hollow horn hunter iron jaw keeper kin land light ling
  lord maiden maker man mane mark master maw men mist monger mother night over red root runner scale seeker shadow
  shot silver singer skin sky slayer song speaker spawn steel strike sworn tail talon tongue tooth under walker ward
  watch water white wild woman work wright
