//! One-sided operations, which the tools perform themselves.

use crate::conduit::{self, Amo, Completion};
use crate::runtime::teams::context::Call;
use crate::segment::address::SymAddr;
use crate::tools::event::{Action, Operation, Signal};
use crate::tools::profiler::Direction;
use crate::tools::profiler::format::Category;
use crate::tools::{ObservedCall, checker};

/// The target of a one-sided operation that the tools are to perform.
#[derive(Clone, Copy)]
pub struct Observed {
    pub call: Call,
    pub pe: usize,
    pub address: usize,
    pub sym_addr: SymAddr,
}

impl Observed {
    pub fn plus(self, bytes: usize) -> Self {
        Self { address: self.address + bytes, sym_addr: self.sym_addr.plus(bytes as isize), ..self }
    }

    fn operation(self, action: Action, alignment: usize, completion: Completion) -> Operation {
        let Self { call, pe, address, sym_addr } = self;
        Operation {
            context: call.context.0,
            pe,
            address,
            sym_addr,
            alignment,
            action,
            completion,
            signal: None,
        }
    }

    /// # Safety
    /// The action's local buffer must be valid until it completes.
    #[inline(never)]
    pub unsafe fn perform(self, action: Action, alignment: usize, completion: Completion) {
        // SAFETY: the action's local buffer is valid, as this function requires.
        unsafe { perform(self.call, self.operation(action, alignment, completion), false) }
    }

    /// A put, which then updates the word at `signal`.
    ///
    /// # Safety
    /// `source` must be valid for `bytes` until the put completes.
    pub unsafe fn put_signal<T>(
        self,
        (source, bytes): (*const T, usize),
        (signal, update): (Self, Amo<u64>),
        completion: Completion,
    ) {
        let action = Action::put(source, bytes);
        let signal = Some(Signal { address: signal.address, sym_addr: signal.sym_addr, update });
        // SAFETY: the action's local buffer is valid, as this function requires.
        unsafe {
            perform(
                self.call,
                Operation { signal, ..self.operation(action, align_of::<T>(), completion) },
                false,
            )
        }
    }

    /// Updates a counter at once, after all that this PE has put to it.
    #[inline(never)]
    pub fn count(self, operation: Amo<u64>) {
        let action = Action::atomic(operation, None);
        // SAFETY: there is no local buffer.
        unsafe { perform(self.call, self.operation(action, 8, Completion::Blocking), true) }
    }
}

/// # Safety
/// The operation's local buffer must be valid until it completes.
#[inline(always)]
unsafe fn perform(call: Call, operation: Operation, is_counter: bool) {
    let (category, direction, bytes) = match operation.action {
        Action::Put { strides, .. } => (Category::Put, Direction::To, strides.bytes()),
        Action::Get { strides, .. } => (Category::Get, Direction::From, strides.bytes()),
        Action::Atomic { operation: Amo::Fetch, width, .. } => {
            (Category::Atomic, Direction::From, width)
        }
        Action::Atomic { width, .. } => (Category::Atomic, Direction::To, width),
    };
    let observed = ObservedCall::begin(call.routine, category, bytes);
    observed.moves(operation.pe, direction, bytes);
    // SAFETY: the action's local buffer is valid, as this function requires.
    unsafe {
        let Some(checker) = checker::current() else {
            operation.perform();
            if let Some(signal) = operation.signalling() {
                conduit::fence();
                signal.perform();
                signal.route().flush_batch();
            }
            return;
        };
        let complete_if_counter = || {
            if is_counter {
                checker.quiet(&observed, operation.context, Some(&[operation.pe]));
            }
        };
        complete_if_counter();
        checker.operate(&observed, operation);
        complete_if_counter();
    }
}
