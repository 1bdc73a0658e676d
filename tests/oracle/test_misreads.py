"""Real cards whose grammar invites a wrong reading. Each stands for a kind."""

import pytest

from simulator.oracle.compiler import compile_card
from simulator.oracle.declined import Declined
from tests.oracle.support import tree

RIGHT = [
    # That you cast it says more than that it was cast.
    ("The Sibsig Ceremony", "was_cast: that object, by: you"),
    # Each player is not any one of them.
    ("Cryptolith Fragment // Aurora of Emrakul", "if: {not: {exists: {is: player"),
    # What happens instead lasts as long.
    ("Festering Newt", "toughness: -4}, until: end of turn"),
    # What uses a choice is under the same condition.
    ("Aven Warcraft", "then: [{name_a: colour}, {affect:"),
    # An adjective spreads over a list.
    ("Mardu Monument", "is: Basic Mountain|Plains|Swamp card"),
    # Another token is other than the one chosen.
    ("Brudiclad, Telchor Engineer", "other_than: the chosen"),
    # What was tapped already is not tapped this way.
    ("Suppression Ray // Orderly Plaza", "times: {becomes_tapped: the candidate}, span: this way"),
    # A pronoun goes to what was last spoken of.
    ("Matsu-Tribe Sniper", "{skip_untap: that object}"),
    ("Reality Smasher", "unless: {controller_of: that object}"),
    ("Sharp-Eyed Rookie", "value: {toughness_of: that object}"),
    # It doesn't go to what its own clause is about, or to what comes later.
    ("Monstrous Step", "whom: {that_target: 1}"),
    ("Masterful Replication", "copies: {that_target: 1}"),
    ("Self-Destruct", "damage: {power_of: {that_target: 1}}, to: {target:"),
    ("Den Protector", "whom: this"),
    ("Magma Mine", "counters_on: this"),
    ("Gruff Triplets", "count: {power_of: this}"),
    # Nor to what only one branch makes.
    ("Tribute to the World Tree", "value: {power_of: that object}"),
    ("Eagle of Deliverance", "value: {power_of: {that_target: 1}}"),
    ("Mythos of Illuna", "else: [{create: {copy_of: {that_target: 1}}}]"),
    ("Druidic Satchel", "{object: the seen, is: {is: Land card}}"),
    # It follows a card to another zone, and a noun goes to something of its kind.
    ("Excava, the Risen Past", "{affect: {that_target: 1}, adds_types"),
    ("Monk Gyatso", "of: the other object"),
    ("Minsc & Boo, Timeless Heroes", "x_is: {power_of: the chosen}"),
    # The chosen cards are the targets, and the revealed cards are not all that were seen.
    ("Victimize", "then: [{return: {that_target: 1}"),
    ("Spirit-Sister's Call", "then: [{return: {that_target: 1}"),
    ("Lead the Stampede", "{return: the chosen, to: hand}"),
    # Each of several sources deals its own damage.
    ("Bartz and Boko", "do: [{by: the one, damage: {power_of: the one}, to: {target:"),
    ("Kamahl's Will", "do: [{by: the one, damage: {power_of: the one}, to: {that_target: 1}}]"),
    ("Rakdos Charm", "do: [{by: the one, damage: 1, to: {controller_of: the one}}]"),
    ("Wave of Reckoning", "do: [{by: the one, damage: {power_of: the one}, to: the one}]"),
    # An ability works from another zone.
    ("Misthollow Griffin", "{cast_with: permission, from: exile}"),
    # What happens "this way" happens only if the option is taken.
    ("Delver of Secrets // Insectile Aberration", "{may: [{reveal: the seen}], then: [{if:"),
    # The zones that are searched are another player's.
    ("Shimian Specter", "of: that player, zones:"),
    # Turning down an option leaves the usual outcome.
    ("Sweep Away", "to: library}], else: [{return: {that_target: 1}, to: hand}]"),
    ("Matter Reshaper", "to: battlefield}], else: [{return: the seen, to: hand}]"),
    # "Other" is other than what the text has just spoken of.
    ("Martial Coup", "other_than: {this_way: created}"),
    ("Protocol Knight", "exists: {is: another Knight, controller: you}"),
    ("Razia, Boros Archangel", "other_than:"),
    # The model of a copy is no antecedent.
    ("The Flood of Mars", "{affect: {that_target: 1}, adds_subtypes: [Island]"),
    # Two things are paid as one.
    ("Preferred Selection", "{pay: {pay: {2}{G}{G}, also: [{sacrifice: this}]}}"),
    # Only the card itself is a person.
    ("Oko, the Trickster", "{prevent: all, to: this}"),
    ("Toph, Greatest Earthbender", "n: {spent: mana}"),
    # An option that isn't given isn't taken.
    ("Reason // Believe", "to: hand}]}], else: [{return: the seen, to: hand}]"),
    # Your graveyard holds only your cards.
    (
        "Grist, Voracious Larva // Grist, the Plague Swarm",
        "from: graveyard}, {object: that object, is: {is: object, own",
    ),
    # Opponents control things together.
    ("Turbulent Steppe", "{exists: {is: Land, controller: {each: {is: opponent}}}, count: {at_least: 8}}"),
    # A shuffle goes with its search.
    ("Deicide", "{exile: the chosen}, {shuffle:"),
    # All choose before anything enters.
    ("Show and Tell", "chosen_by: {each: {is: player}}}, to: battlefield, under: owner}"),
    # A card that was exiled along the way is not `that creature`, and a new token is not among the others.
    ("Heated Argument", "to: {controller_of: {that_target: 1}}"),
    ("Abyssal Harvester", "other_than: {this_way: created}"),
    # It matters whose zone it is.
    ("Lochmere Serpent", "alike: one owner"),
    ("Paradoxical Outcome", "owner: you, that: [{among: {this_way: hand}}]"),
    ("Mosswood Dreadknight // Dread Whispers", "is: Adventure, owner: you"),
    # What one sentence does happens once.
    ("The Binding of the Titans", "{gain_life: {count:"),
    ("Strategic Betrayal", "{exile: [the chosen, {each:"),
]
DECLINED = [
    ("Moonlight Bargain", "misplayed"),
    ("Relentless Dead", "before X is known"),
    ("Behind the Mask", "how they go together"),
    ("Killing Wave", "sacrificed at once"),
    ("Raft Security Officer", "how they go together"),
    ("Kaya, Orzhov Usurper", "how many"),
    ("Guard Dogs", "compared with itself"),
    ("Breach the Multiverse", "pronoun"),
    ("Galvanoth", "as a spell"),
    ("Cryptic Pursuit", "face-down"),
    ("Hauntwoods Shrieker", "face-down"),
    ("Dreams of Steel and Oil", "two choices"),
    ("Capricious Efreet", "which targets"),
    ("Dubious Challenge", "the rest"),
    ("Tarnation Vista", "'that'"),
    ("Grave Sifter", "several players"),
    ("King Narfi's Betrayal", "'each'"),
    ("Magnetic Mountain", "paid as one"),
    ("Dreamshaper Shaman", "paid as one"),
    ("Fall of the First Civilization", "'other'"),
    ("Burn at the Stake", "which choice"),
    ("Shimatsu the Bloodcloaked", "how many"),
    ("Slimefoot and Squee", "where the ability works"),
    ("Gideon of the Trials", "emblem"),
    ("Misfortune Teller", "how they go together"),
    ("Timothar, Baron of Bats", "can't read"),
    ("Soulfire Eruption", "which targets"),
    ("Armed and Armored", "two choices"),
    ("Psychotic Episode", "two places"),
    ("Touch of Vitae", "only once"),
    ("Extus, Oriq Overlord // Awaken the Blood Avatar", "after the cost is fixed"),
    ("Flotsam // Jetsam", "'each'"),
    ("Ultimate Magic: Meteor", "which choice"),
    ("Knight of the Mists", "misplayed"),
    ("Hawkeye, Avenging Archer", "misplayed"),
    ("Greatbow Doyen", "misplayed"),
]
"""When the compiler learns to read one of these, it moves to the list above."""


@pytest.mark.parametrize(("name", "detail"), RIGHT, ids=[name for name, _ in RIGHT])
def test_a_card_is_read_rightly(real_cards, name, detail):
    assert detail in tree(compile_card(real_cards[name].printed))


@pytest.mark.parametrize(("name", "cause"), DECLINED, ids=[name for name, _ in DECLINED])
def test_a_card_is_declined_rather_than_misread(real_cards, name, cause):
    with pytest.raises(Declined, match=cause):
        compile_card(real_cards[name].printed)
