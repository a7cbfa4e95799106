"""The most points that can lie on the table with some books. No legal position passes it."""

from functools import lru_cache

from scoring.checker.books import Books
from scoring.checker.supply import Supply


@lru_cache(maxsize=4096)
def most_points(supply: Supply, books: Books, wilds_elsewhere: int = 0) -> int:
    """A ceiling on the cards in these books, buried in them, and in unfinished melds.

    A team has one unfinished meld of a rank at most, and buries only where it has a book.
    """
    size, buries = supply.melds.book_size, supply.counts_buried
    unfinished = (size - 1) * books.teams
    natural_books = books.clean + books.dirty
    in_books = natural_books * size
    naturals: list[int] = []
    for place, (_, value) in enumerate(reversed(supply.ranks)):
        if buries:
            count = supply.per_rank if place < natural_books else unfinished
        else:
            count = unfinished + in_books
            in_books -= min(in_books, max(0, supply.per_rank - unfinished))
        naturals += [value] * min(count, supply.per_rank)

    wilds = supply.wilds[wilds_elsewhere:]
    if buries and (books.dirty or books.wild):
        return sum(naturals) + sum(wilds)
    in_wild_melds = books.wild * size + unfinished * supply.has_wild_melds
    mixed_melds = books.dirty + len(supply.ranks) * books.teams
    wilds = wilds[::-1][: in_wild_melds + mixed_melds * supply.wilds_in_book]
    room = natural_books * (supply.per_rank if buries else size)
    room += len(supply.ranks) * unfinished + in_wild_melds
    return sum(sorted(naturals + wilds, reverse=True)[:room])
