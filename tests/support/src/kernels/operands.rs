//! Seeded operands: random ones, and ones made of the words that carry furthest.

use curvesmith::__private::arch::uint;
use curvesmith::__private::arch::{WORD_BITS, Word, low_bits};

/// The extremes of a word and of its halves, which the Thumb-1 kernels multiply apart.
const EDGES: [Word; 12] =
    [0, 0, 1, 2, !0, !0, !0, !1, !(!0 >> 1), !0 >> 1, !0 >> (WORD_BITS / 2), !0 << (WORD_BITS / 2)];

/// A seeded generator.
pub struct Source(u32);

impl Source {
    #[expect(clippy::new_without_default, reason = "it is always named")]
    pub fn new() -> Self {
        Self(1)
    }

    /// A random word.
    pub fn word(&mut self) -> Word {
        (0..WORD_BITS / 32).fold(0, |word: Word, _| word << 16 << 16 | self.next() as Word)
    }

    /// A counter through MurmurHash3's finaliser.
    #[inline(never)]
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let x = (self.0 ^ self.0 >> 16).wrapping_mul(0x85eb_ca6b);
        let x = (x ^ x >> 13).wrapping_mul(0xc2b2_ae35);
        x ^ x >> 16
    }

    /// A number below a small bound.
    pub fn index(&mut self, bound: usize) -> usize {
        ((self.next() >> 16) as usize * bound) >> 16
    }

    /// Fills words in one of several styles.
    #[inline(never)]
    pub fn fill(&mut self, words: &mut [Word]) {
        let (style, mut edge) = (self.index(6), EDGES[self.index(EDGES.len())]);
        for word in words {
            // The odds in 8 of a new edge, and of a random word.
            let (change, random) = [(0, 8), (0, 0), (2, 0), (8, 0), (8, 2), (0, 1)][style];
            if self.index(8) < change {
                edge = EDGES[self.index(EDGES.len())];
            }
            *word = if self.index(8) < random { self.word() } else { edge };
        }
    }

    /// Fills words at random.
    #[inline(never)]
    pub fn fill_uniformly(&mut self, words: &mut [Word]) {
        words.fill_with(|| self.word());
    }

    /// Factors whose product has a high half of words that, times the small `fold`, lie next to a multiple of
    /// 2^`WORD_BITS`. There the carries of a reduction by that fold are decided.
    #[inline(never)]
    pub fn aim_at_fold(&mut self, a: &mut [Word], b: &mut [Word], fold: Word) {
        let (quotient, remainder) = (Word::MAX / fold, Word::MAX % fold + 1);
        for word in a {
            let multiple = self.index(fold as usize) as Word;
            *word = (multiple * quotient + multiple * remainder / fold).wrapping_add(self.index(3) as Word);
        }
        // A factor just below the words' range moves the other into the high half.
        b.fill(Word::MAX);
        b[0] = self.word() >> 1;
        b[1] -= 1;
    }

    /// A number of at most `bits` bits.
    #[inline(never)]
    pub fn fill_bits(&mut self, words: &mut [Word], bits: usize) {
        self.fill(words);
        for (i, word) in words.iter_mut().enumerate() {
            *word &= low_bits(bits.saturating_sub(i * WORD_BITS));
        }
    }

    /// A uniform number below `bound`, but for a bias of at most 2.
    #[inline(never)]
    pub fn fill_uniformly_below(&mut self, words: &mut [Word], bound: &[Word]) {
        self.fill_uniformly(words);
        words[bound.len() - 1] &= Word::MAX >> bound[bound.len() - 1].leading_zeros();
        uint::subtract_once(words, 0, bound);
    }

    /// A number below `bound`, and often just below it or just above 0.
    #[inline(never)]
    pub fn fill_below(&mut self, words: &mut [Word], bound: &[Word]) {
        let all = uint::bit_length_vartime(bound);
        let bits = [all, all, all, self.index(all), 2][self.index(5)];
        self.fill_bits(words, bits);
        if !uint::less(words, bound).declassify() {
            uint::sub(words, bound);
        }
        if self.index(3) == 0 {
            // bound + !x = bound − 1 − x.
            words.iter_mut().for_each(|word| *word = !*word);
            uint::add(words, bound);
        }
    }
}
