"""The sentences about play. Each comes with the name of its topic, by which it is quoted."""

from rules.cards import DECK_SIZE
from rules.schema import RuleSet
from rules.words import books, by_round, counted, figure, listed

Topics = dict[str, str]  # each topic's sentence


def game(rules: RuleSet) -> Topics:
    said: Topics = {}
    rounds, decks = counted(rules.rounds, "round"), rules.decks
    said["game"] = (
        f"Partners play as a team of two. A game is {rounds}, and the highest total wins."
    )
    said["decks"] = f"Two teams play with {counted(decks.two_teams, 'deck')}, shuffled together."
    if decks.three_teams:
        said["three-teams"] = f"A table of three teams uses {counted(decks.three_teams, 'deck')}."
    said["deck"] = f"A deck has {DECK_SIZE} cards, counting its two jokers."
    said["wild-cards"] = "Twos and jokers are wild. Fours up to aces are the naturals."
    return said


def deal(rules: RuleSet) -> Topics:
    said: Topics = {}
    packets = (
        f"a {name} of {by_round(size, rules.rounds, 'card')}"
        for name in ("hand", "knee", "foot")
        if (size := getattr(rules.deal, name))
    )
    said["deal"] = f"Each player gets {listed(packets)}."
    if rules.deal.how:
        said["dealing"] = rules.deal.how
    said["first-discard"] = (
        "The top card of the stock starts the discard pile. If it is wild or a red three, "
        "push it back into the stock and turn up another."
        if rules.deal.turn_up_discard
        else "No card is turned up: the first player's discard starts the pile."
    )
    said["turn"] = (
        f"On your turn, draw {counted(rules.draw, 'card')} from the stock or take the discard "
        "pile. Then meld if you wish, and discard one card."
    )
    return said


def melds(rules: RuleSet) -> Topics:
    said: Topics = {}
    rule = rules.melds
    said["one-rank"] = "A meld is cards of one rank, from fours to aces, in any suits."
    said["smallest-meld"] = f"A new meld needs at least {rule.smallest} cards."
    limit = f", and {rule.most_wilds} at most" if rule.most_wilds else ""
    if rule.most_wilds == 0:
        said["mixed-meld"] = "Wild cards cannot be melded with naturals."
    elif rule.wilds == "fewer-than-naturals":
        said["mixed-meld"] = f"A mixed meld must have fewer wild cards than naturals{limit}."
    else:
        said["mixed-meld"] = f"A mixed meld may have no more wild cards than naturals{limit}."
    said["wild-meld"] = (
        "Wild cards may also make a meld of their own."
        if rules.book_line("wild")
        else "Wild cards cannot make a meld of their own, so there are no wild books."
    )
    return said


def opening(rules: RuleSet) -> Topics:
    said: Topics = {}
    needed = by_round(rules.opening.points, rules.rounds, "point")
    text = f"To open, the first cards that you meld in a round must add up to at least {needed}."
    for step in sorted(rules.opening.by_score, key=lambda step: step.score):
        text += f" From a running score of {figure(step.score)}, it takes {figure(step.points)}."
    said["opening"] = text
    said["opening-cards"] = "Several melds may open together. Only the cards' own values count."
    said["red-threes-opening"] = "Red threes add nothing to an opening meld."
    said["partner-opening"] = (
        "When one partner has opened, both are free to meld."
        if rules.opening.serves_partner
        else "Each partner must open separately."
    )
    return said


def closing(rules: RuleSet) -> Topics:
    said: Topics = {}
    rule = rules.melds
    said["book"] = f"A meld of {rule.book_size} cards closes as a book, also called a canasta."
    said["clean-book"] = "A clean book (red book) has no wild cards. Put a red card on top."
    if rule.most_wilds != 0:
        said["dirty-book"] = "A dirty book (black book) has wild cards. Put a black card on top."
    if rules.book_line("wild"):
        said["wild-book"] = "A wild book is all twos and jokers."
    said["after-closing"] = {
        "bury": "More cards of a closed book's rank, and no others, may be buried in that book.",
        "bank": "More cards of a closed book's rank may be laid face down in the bank.",
        "nothing": "No card may be added to a closed book.",
    }[rule.after_closing]
    said["second-book"] = (
        "After closing a book, a team may start that rank again."
        if rule.second_book
        else "A team may make only one book of each rank."
    )
    return said


def threes(rules: RuleSet) -> Topics:
    said: Topics = {}
    said["red-three"] = (
        "A red three is never melded. Lay it on the table at once, and draw a card in its place."
        if rules.line_meaning("red-threes-laid")
        else "A red three is never melded or laid down. It can only be discarded."
    )
    if key := rules.line_meaning("red-threes-caught"):
        points = by_round(rules.lines[key].points, rules.rounds, "point")
        said["red-three-caught"] = f"A red three caught in a hand or foot scores {points}."
    said["black-three"] = "A black three is never melded, not even to go out. It can be discarded."
    if rules.pile.black_three_blocks:
        said["black-three-blocks"] = "A black three on the pile stops the next player taking it."
    return said


def pile(rules: RuleSet) -> Topics:
    said: Topics = {}
    rule = rules.pile
    if rule.take == "all":
        said["pile-cards"] = "A player who takes the discard pile takes all of it."
    else:
        cards = counted(rule.take, "card")
        said["pile-cards"] = f"A player who takes the discard pile takes its top {cards}."
        said["short-pile"] = f"A pile of fewer than {cards} " + (
            "is taken whole." if rule.short_pile else "cannot be taken."
        )
    if rule.matching_naturals:
        held = counted(rule.matching_naturals, "natural")
        other_way = ", or your team has a meld that it fits" if rule.or_fits_meld else ""
        said["pile-match"] = (
            f"You may take it if you hold {held} of the top card's rank{other_way}."
        )
    said["top-card"] = "The top card must be played at once."
    said["pile-opening"] = (
        "You must have opened before you take the pile."
        if rule.needs_opening
        else "If you have not opened, you may take the pile only by opening in the same turn, "
        "using its top card and cards from your hand."
    )
    by_fit = rule.or_fits_meld or not rule.matching_naturals
    said["wild-on-pile"] = (
        "With a wild card on top, the pile can be taken only for a meld on the table that it fits."
        if by_fit
        else "With a wild card on top, the pile cannot be taken."
    )
    if rule.or_fits_meld:
        said["book-and-pile"] = "A closed book does not count as a meld that the top card fits."
    return said


def foot(rules: RuleSet) -> Topics:
    said: Topics = {}
    said["foot"] = (
        "Play the hand, then the knee, then the foot. Each stays face down until the one before "
        "is gone, and the knee is reached in the same way as the foot."
        if rules.deal.knee
        else "Your foot stays face down until your hand is gone."
    )
    said["foot-after-meld"] = "If you meld your hand's last card, pick up your foot and play on."
    said["foot-after-discard"] = "If you discard your hand's last card, " + (
        "your foot waits until your next turn."
        if rules.foot_waits_after_discard
        else "you may still play from your foot at once."
    )
    return said


def going_out(rules: RuleSet) -> Topics:
    said: Topics = {}
    rule = rules.going_out
    said["going-out"] = "A player goes out, and ends the round, by playing the foot's last card."
    needs = [books(rules.books_to_go_out(number)) for number in range(1, rules.rounds + 1)]
    if len(set(needs)) > 1:
        needs = ["; ".join(f"{need} in round {n}" for n, need in enumerate(needs, 1))]
    said["books-to-go-out"] = f"To go out, a team needs {needs[0]}."
    said["permission"] = {
        "required": "Ask your partner first. You may go out only if the answer is yes.",
        "advised": "You should ask your partner first, but the answer does not bind you.",
        "none": "You need not ask your partner.",
    }[rule.permission]
    said["last-card"] = {
        "either": "The last card may be melded or discarded.",
        "discarded": "The last card must be discarded.",
        "melded": "The last card must be melded.",
    }[rule.last_card]
    said["nobody-out"] = "If the stock runs out or time is called, the round ends with nobody out."
    return said
