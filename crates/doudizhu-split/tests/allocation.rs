//! What the crate promises about memory, checked by an allocator that counts.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::ops::ControlFlow;

use doudizhu_split::{Hand, Rules, Splitter};

thread_local! {
    static ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[expect(unsafe_code, reason = "an allocator has no safe form")]
// SAFETY: every call goes to the system allocator unchanged, and counting does not allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the pointer came from `System.alloc`, with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The bytes that `work` allocates in all, whether or not it frees them.
fn bytes<T>(work: impl FnOnce() -> T) -> usize {
    let before = ALLOCATED.get();
    black_box(work());
    ALLOCATED.get() - before
}

fn look<T>(item: T) -> ControlFlow<()> {
    black_box(item);
    ControlFlow::Continue(())
}

fn dense(rules: Rules) -> Splitter {
    Splitter::new("333444555666777888SB".parse().unwrap(), rules).unwrap()
}

#[test]
fn generating_and_classifying_do_not_allocate() {
    let rules = Rules::default();
    assert!(bytes(|| rules.leads(Hand::DECK)) > 0, "the allocator is not counting");
    assert_eq!(bytes(|| rules.visit_leads(Hand::DECK, look)), 0);
    for last in rules.leads("333344445567SB".parse().unwrap()) {
        assert_eq!(bytes(|| rules.visit_replies(Hand::DECK, last, look)), 0);
        assert_eq!(bytes(|| rules.reading(last.cards())), 0);
    }
}

#[test]
fn generating_with_wilds_does_not_allocate() {
    let rules = Rules::default().with_wild(doudizhu_split::Wild::ALL[4]);
    let hand = "333444556777789XJ2SB".parse().unwrap();
    assert_eq!(bytes(|| rules.visit_leads(hand, look)), 0);
    for last in rules.leads("33344457".parse().unwrap()) {
        assert_eq!(bytes(|| rules.visit_replies(hand, last, look)), 0);
    }
}

#[test]
fn listing_allocates_nothing_after_the_first_split() {
    let splitter = dense(Rules::default());
    let first = bytes(|| splitter.iter().next());
    assert!(first < 64 << 10, "{first}");
    assert_eq!(bytes(|| splitter.visit(|split| look(split))), first);
    assert_eq!(bytes(|| splitter.iter().try_for_each(look)), first);

    for split in dense(Rules::default().without_kickers()).iter().step_by(50) {
        assert_eq!(bytes(|| split.visit_attachments(Rules::default(), |split| look(split))), 0);
    }
}

#[test]
fn ranking_keeps_only_the_best() {
    let splitter = dense(Rules::default());
    let ten = bytes(|| splitter.best(10));
    assert!(ten < 512 << 10, "{ten}");
}
