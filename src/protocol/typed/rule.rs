//! Rules tie code, pseudocode and captions together. Firing one makes no text.

use crate::protocol::{Bid, Id, Remark, RuleInfo, Tone};
use crate::words::Text;
use crate::words::keys::variables_of_caption;

#[derive(Debug)]
pub(crate) struct Rule {
    /// The key of its name, which has a `.code` and a `.caption` beside it.
    pub key: &'static str,
    /// What its caption calls the numbers that it is fired with.
    numbers: &'static [&'static str],
    pub tone: Tone,
}

/// Any caption may use `$me` ("P2"), the `$id` that it bids (2), the number of `$actors` that share
/// the caption, and `$from` and `$message` if a message arrived.
const COMMON_VARIABLES: &[&str] = &["me", "id", "actors", "from", "message"];

const MAX_NUMBERS: usize = 4;

/// Declares rules, each as `NAME = "key"(numbers), Tone;`. The numbers may be followed by
/// `+ [words]`, for what the caption takes from [`Protocol::glossary`](super::Protocol::glossary).
///
/// Each name is both the [`Rule`] and a struct of its numbers, which [`fire!`] fills in.
macro_rules! rules {
    ($(
        $(#[$doc:meta])*
        $name:ident = $key:literal ($($number:ident),*) $(+ [$($word:ident),+])?, $tone:ident;
    )*) => {$(
        $(#[$doc])*
        pub(crate) static $name: $crate::protocol::Rule = $crate::protocol::Rule::new(
            $key,
            &[$(stringify!($number)),*],
            &[$($(stringify!($word)),+)?],
            $crate::protocol::Tone::$tone,
        );

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        pub(crate) struct $name { $(pub $number: u64),* }

        impl From<$name> for $crate::protocol::Fired {
            #[inline]
            fn from($name { $($number),* }: $name) -> Self {
                Self::new(&$name, [$($number),*])
            }
        }
    )*};
}
pub(crate) use rules;

/// Fires a rule, with its numbers by name as `format!` takes them: `fire!(ASK, asked, wait = 21_u32)`.
/// A number that is missing or misnamed does not compile.
macro_rules! fire {
    ($($rule:ident)::+ $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::protocol::Fired::from($($rule)::+ {
            $($name: u64::from($crate::protocol::fire!(@value $name $($value)?))),*
        })
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use fire;

/// A rule, with the numbers that its caption needs. Every step returns one, so it is kept small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fired {
    pub rule: &'static Rule,
    numbers: [u32; MAX_NUMBERS],
}

/// This is `contains` for use while compiling.
const fn is_among(name: &str, names: &[&str]) -> bool {
    match names {
        [first, rest @ ..] => same(name.as_bytes(), first.as_bytes()) || is_among(name, rest),
        [] => false,
    }
}

const fn same(a: &[u8], b: &[u8]) -> bool {
    match (a, b) {
        ([x, a @ ..], [y, b @ ..]) => *x == *y && same(a, b),
        _ => a.is_empty() && b.is_empty(),
    }
}

impl Rule {
    /// [`rules!`] calls this while compiling, so a caption that cannot be worded stops the build.
    pub const fn new(
        key: &'static str,
        numbers: &'static [&'static str],
        glossary: &[&str],
        tone: Tone,
    ) -> Rule {
        let Some(mut variables) = variables_of_caption(key) else {
            panic!("the English catalogue has no caption under this key");
        };
        while let [name, rest @ ..] = variables {
            assert!(
                is_among(name, numbers)
                    || is_among(name, glossary)
                    || is_among(name, COMMON_VARIABLES),
                "the caption uses a variable that this rule does not declare"
            );
            variables = rest;
        }
        Rule { key, numbers, tone }
    }

    /// The pseudocode of an algorithm, from groups so that algorithms can share some.
    pub fn listing(groups: &[&[&'static Rule]]) -> Vec<RuleInfo> {
        let describe = |rule: &&Rule| RuleInfo {
            key: rule.key.into(),
            name: Text::message(rule.key, None, Vec::new()),
            code: Text::message(rule.key, Some("code"), Vec::new()),
            tone: rule.tone,
        };
        groups.iter().copied().flatten().map(describe).collect()
    }
}

impl Fired {
    /// Only [`rules!`] calls this, with the numbers in the order that it declared.
    #[inline]
    pub fn new<const N: usize>(rule: &'static Rule, given: [u64; N]) -> Fired {
        const { assert!(N <= MAX_NUMBERS) };
        let mut numbers = [0; MAX_NUMBERS];
        for (number, given) in numbers.iter_mut().zip(given) {
            *number = u32::try_from(given).unwrap_or(u32::MAX);
        }
        Fired { rule, numbers }
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        let place = self.rule.numbers.iter().position(|&it| it == name)?;
        Some(self.numbers[place])
    }

    /// `arrived` is the sender and the label of the message that made it fire.
    pub(super) fn remark(
        &self,
        me: Bid,
        arrived: Option<(Id, Text)>,
        glossary: Vec<(&'static str, Text)>,
    ) -> Remark {
        let Rule { key, numbers, tone } = *self.rule;
        let mut arguments = vec![
            ("me", me.node.into()),
            ("id", me.rank.0.into()),
            ("actors", 1_u32.into()),
        ];
        if let Some((from, message)) = arrived {
            arguments.extend([("from", from.into()), ("message", message)]);
        }
        arguments.extend(glossary);
        arguments.extend(numbers.iter().copied().zip(self.numbers.map(Text::from)));
        Remark {
            rule: key.into(),
            caption: Text::message(key, Some("caption"), arguments),
            tone,
        }
    }
}
