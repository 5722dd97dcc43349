use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::alike;

const STARTER: &str = "from ringleader import Node\nclass Mine(Node):\n    def on_start(self):\n        print('Your turn.')\n";

const RING: &str = r#"from ringleader import Node

WAIT = 150

class Ring(Node):
    durable = ("count",)
    count = 0
    seen = []

    def on_start(self):
        self.count += 1
        self.set_timer("election", WAIT)
        self.send(self.next, "election", id=self.id, hops=0)

    def on_election_timer(self):
        self.on_start()

    def on_election(self, sender, id, hops):
        best = max(id, self.id)
        self.seen.append([it for it in (id, hops) if self.seen.count(it) < 2])
        print(f"{best} # leads")
        if id == self.id:
            self.leader = id
            self.send(self.next, "elected", id=id)
        self.send(self.next, "election", id=best, hops=hops + 1)

    def on_elected(self, sender, id):
        self.leader = id
"#;

const DISGUISED: &str = r#"'''All my own work.'''
from ringleader import Node  # The library.
PATIENCE=150
class Circle( Node ):
	"""A node.

	It's "mine"."""
	durable=('tries',)
	tries=0;history=[]
	def on_start(me):
		me.tries+=1
		me.set_timer('again',PATIENCE)
		me.send(
			me.next,  # Clockwise.
			'BigBid', who=me.id, far=0,
		)
	def on_again_timer(self): self.on_start()
	def on_big_bid(self,src,who,far):
		top=max(who,\
			self.id)
		self.history.append([x for x in (who,far) if self.history.count(x)<2])
  # A stray comment.
		print(f'{top} # leads')
		if who==self.id: self.leader=who; self.send(self.next,'won',winner=who)
		self.send(self.next,'BigBid',who=top,far=far+1)
	def on_won(self,_,winner):
		self.leader=winner"#;

fn are_alike(one: &str, other: &str) -> bool {
    !alike(&[one, other], STARTER).is_empty()
}

#[test]
fn names_spacing_comments_and_docstrings_hide_no_copy() {
    let from_windows = format!("\u{feff}{}", DISGUISED.replace('\n', "\r\n"));
    let programs = ["x = 1", RING, "x = 2", DISGUISED, "y=1", &from_windows];
    assert_eq!(alike(&programs, STARTER), [vec![0, 4], vec![1, 3, 5]]);
}

#[test]
fn untouched_starters_and_empty_files_form_no_group() {
    let signed = format!("# Student 1\n{}", STARTER.replace("Mine", "Ring"));
    let programs = [STARTER, STARTER, &signed, "", "", "# To do", "pass"];
    assert!(alike(&programs, STARTER).is_empty());
}

#[test]
fn any_change_of_logic_or_of_a_constant_tells_programs_apart() {
    let changes = [
        ("150", "151"),
        ("max(", "min("),
        ("==", "!="),
        ("+= 1", "-= 1"),
        (".append", ".extend"),
        ("seen.count", "seen.index"),
        ("# leads", "# lost"),
        ("{best}", "{hops}"),
        ("self.next", "self.previous"),
        ("self.leader", "self.boss"),
        ("on_start", "on_boot"),
        ("durable", "lasting"),
        ("(\"count\",)", "(\"seen\",)"),
        ("(\"count\",)", "(\"count\")"),
        ("sender, id, hops", "sender, hops, id"),
        ("id=best", "id=id"),
        ("id=best, hops=", "hops=best, id="),
        ("\"elected\"", "\"election\""),
        ("on_elected", "on_chosen"),
        ("on_election_timer", "on_retry"),
        (
            "    self.send(self.next, \"elected\"",
            "self.send(self.next, \"elected\"",
        ),
    ];
    for (old, new) in changes {
        assert!(RING.contains(old), "{old}");
        assert!(!are_alike(RING, &RING.replace(old, new)), "{old} to {new}");
    }
}

#[test]
fn kinds_are_followed_through_enums_and_constants() {
    let program = "class Kind(Enum):\n BID = auto()\n WON = auto()\nASK = 'ask'\nclass A(Node):\n def on_start(s):\n  s.broadcast(Kind.BID, a=1)\n  s.broadcast(ASK, x=1, y=2)\n def on_bid(s, t, a): s.leader = a\n def on_won(s, t, a): s.leader = t\n def on_ask(s, t, x, y): s.leader = x\n";
    let renamed = program.replace("BID", "TRY").replace("bid", "try");
    assert!(are_alike(program, &renamed.replace("ask", "beg")));
    assert!(!are_alike(program, &program.replace("BID", "TRY")));
    let swapped = program.replace("x, y): s.leader = x", "y, x): s.leader = y");
    assert!(!are_alike(program, &swapped));
}

#[test]
fn long_and_deep_texts_are_read() {
    let pieces = [
        "(",
        "f'{",
        "f\"\"\"{f'''{",
        "a.b=",
        "def f(",
        "class A:",
        "if a:",
        "\\",
        "é;",
    ];
    for piece in pieces {
        let text = piece.repeat(20_000);
        assert!(are_alike(&text, &text), "{piece}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_like_itself(
        text in "(def |class |for |lambda |on_a|a|f|é|1|[-=:;,.#'\"\\\\(){}\\[\\] \t\r\n]){0,60}",
    ) {
        let text = format!("x = 1\n{text}");
        let signed = format!("# Mine\n{text}");
        prop_assert!(are_alike(&text, &signed));
    }
}
