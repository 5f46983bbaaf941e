//! Queues that take turns, one for each bucket of a feature space.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::ops::Bound::{Excluded, Unbounded};

pub type Bucket = [u16; 4];

pub struct Buckets<T> {
    /// None of them is empty.
    queues: BTreeMap<Bucket, BinaryHeap<Reverse<T>>>,
    turn: Option<Bucket>,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { queues: BTreeMap::new(), turn: None }
    }
}

impl<T: Ord> Buckets<T> {
    pub fn push(&mut self, bucket: Bucket, item: T) {
        self.queues.entry(bucket).or_default().push(Reverse(item));
    }

    /// Takes the least item of a bucket.
    pub fn pop(&mut self, bucket: Bucket) -> Option<T> {
        let queue = self.queues.get_mut(&bucket)?;
        let Reverse(item) = queue.pop()?;
        if queue.is_empty() {
            self.queues.remove(&bucket);
        }
        Some(item)
    }

    /// The bucket whose turn it is, unless all are empty.
    pub fn next_turn(&mut self) -> Option<Bucket> {
        let later = self.queues.range((self.turn.map_or(Unbounded, Excluded), Unbounded));
        self.turn = later.chain(&self.queues).next().map(|(&bucket, _)| bucket);
        self.turn
    }

    /// Gives the next turn to the least bucket.
    pub fn rewind(&mut self) {
        self.turn = None;
    }

    pub fn bytes(&self) -> usize {
        self.queues.values().map(|queue| queue.capacity() * size_of::<T>()).sum()
    }
}
