"""Decides which roots a word is a form of. With weak evidence, it gives none."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from tools.definitions import spelling
from tools.definitions.source import ADJECTIVE, ADVERB, NOUN, OPEN_PARTS, VERB, Lemma, Source

_LOOK_INFLECTED = """HIS NEWS BUS GAS LENS SPECIES DURING CORNER OURS HERS ITS YOURS THEIRS
    SERIES PHYSICS POLITICS ECONOMICS MATHEMATICS MEASLES MUMPS HERPES DIVE COLA DIVERS
    SUMMONS BESIDES ALMS EAVES ODDS CHAPS MORES SOMETIMES OFFER LAYER FOREST HONEST MODEST
    EARNEST INTEREST TEMPEST PUDDING MORNING HERRING STERLING INNING NEED SEED WEED FEED
    WICKED NAKED SACRED RUGGED CROOKED JAGGED WRETCHED UNLESS DOWNSTAIRS"""


class Roots:
    def __init__(self, modern: list[Source], old: Source, listed: set[str]) -> None:
        self._listed = listed
        self._old = old
        self._own_roots = set(_LOOK_INFLECTED.split())
        self.uses: Counter[Lemma] = Counter()
        """Every lemma of the modern sources is a key, even one that was never counted."""
        self._stated: defaultdict[str, list[Lemma]] = defaultdict(list)
        for source in modern:
            for word, senses in source.senses.items():
                for sense in senses:
                    self.uses[word, sense.part] += sense.uses
            for form, lemmas in source.forms.items():
                self._stated[form] += lemmas
        self._modern_words = {word for word, _ in self.uses}
        self._lemmas = {*self.uses, *((w, s.part) for w, ss in old.senses.items() for s in ss)}
        self._strong_verbs = {
            root
            for form, lemmas in self._stated.items()
            for root, part in lemmas
            if part == VERB and form != root and not form.endswith(("ED", "ING", "S"))
        }
        self._regular: defaultdict[str, list[Lemma]] = defaultdict(list)
        for lemma in sorted(self._lemmas):
            for form in self._regular_forms(*lemma):
                self._regular[form].append(lemma)

    def of(self, word: str) -> list[Lemma]:
        """The lemmas that the word is a form of."""
        if word in self._own_roots:
            return []
        stated = self._stated.get(word, [])
        # WordNet lists a word as its own form to say that the usual rules do not apply.
        regular = [
            (r, part) for r, part in self._regular.get(word, []) if (word, part) not in stated
        ]
        irregular = [lemma for lemma in stated if lemma in self._lemmas and lemma[0] != word]
        if regular and word.endswith("S"):  # WordNet also files PASQUILS under PASQUINADE
            irregular = [lemma for lemma in irregular if len(lemma[0]) <= len(word)]
        if word in self._modern_words:
            found = [
                lemma for lemma in irregular if lemma[1] != NOUN or self._is_likely(word, lemma)
            ]
            found += [lemma for lemma in regular if self._is_likely(word, lemma)]
        elif any(sense.part not in OPEN_PARTS for sense in self._old.senses.get(word, [])):
            found = irregular + [lemma for lemma in regular if self.uses[lemma]]
        else:
            found = irregular + regular
        # Of rival roots, the best attested stay: VASES is from VASE, and not from VAS.
        found = [lemma for lemma in found if lemma in self.uses] or found
        found = [(root, part) for root, part in found if len(root) > 2 or part == VERB] or found
        used = {root for root, part in found if self.uses[root, part]}
        found = [(root, part) for root, part in found if root in used or not used]
        if word.endswith("NGING") and (word.removesuffix("ING"), VERB) in found:
            found = [
                (word.removesuffix("ING"), VERB)
            ]  # SINGEING keeps its E to differ from SINGING
        if not found and word not in self._modern_words and word not in self._old.senses:
            found = self._stated_by_webster(word)
        return list(dict.fromkeys(found))

    def _is_likely(self, word: str, lemma: Lemma) -> bool:
        """Whether a word with an entry of its own is also worth showing as this lemma's form."""
        root, part = lemma
        if lemma not in self.uses or (len(root) < 3 and part != VERB):
            return False
        return self.uses[lemma] > 0 or (part == VERB and not word.endswith("S"))

    def _stated_by_webster(self, word: str) -> list[Lemma]:
        lemmas = self._old.forms.get(word, [])
        if not lemmas and word in self._old.derivatives:
            lemmas = [self._old.derivatives[word]]
        return [lemma for lemma in lemmas if lemma in self._lemmas and lemma[0][:3] == word[:3]]

    def _regular_forms(self, root: str, part: str) -> Iterator[str]:
        if part == NOUN:
            yield from self._among_listed(spelling.plurals(root))
        elif part == VERB:
            past, present = self._pair(root, "ED", "ING")
            if root in self._strong_verbs:  # SINGED is not from SING, but DREAMED is from DREAM
                past = [form for form in past if (root, part) in self._old.forms.get(form, [])]
            yield from self._among_listed(spelling.with_s(root)) + present + past
        elif part in (ADJECTIVE, ADVERB):
            comparative, superlative = self._pair(root, "ER", "EST")
            if comparative and superlative and (part == ADJECTIVE or self.uses[root, part]):
                yield from comparative + superlative

    def _pair(self, root: str, *suffixes: str) -> list[list[str]]:
        return [self._among_listed(spelling.suffixed(root, suffix)) for suffix in suffixes]

    def _among_listed(self, forms: list[str]) -> list[str]:
        return [form for form in forms if form in self._listed]
