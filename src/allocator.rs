//! Measures memory where it is allocated, so that no other code has to estimate what it needs.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// Allocators keep a header with each block and round its size up, which for small blocks is most of their cost.
const OVERHEAD_OF_BLOCK: usize = 24;

thread_local! {
    /// The bytes that this thread has allocated, less those that it has freed. It has no destructor, so the
    /// allocator can use it for as long as the thread lives.
    static BALANCE: Cell<isize> = const { Cell::new(0) };
}

/// An allocator that counts each thread's bytes, by which the service holds requests to their share of memory.
///
/// The feature `server` installs it. A program with an allocator of its own takes the feature `router`, and wraps that:
///
/// ```ignore
/// #[global_allocator]
/// static ALLOCATOR: sudokud::Metered<MiMalloc> = sudokud::Metered(MiMalloc);
/// ```
#[derive(Debug)]
pub struct Metered<A = System>(pub A);

#[cfg(feature = "server")]
#[global_allocator]
static ALLOCATOR: Metered = Metered(System);

#[cfg(test)]
thread_local! {
    static BLOCKS_ALLOCATED: Cell<usize> = const { Cell::new(0) };
}

/// How often this thread has allocated a block, or made one larger.
#[cfg(test)]
pub(crate) fn blocks_allocated() -> usize {
    BLOCKS_ALLOCATED.get()
}

#[inline]
fn count(bytes: isize) {
    #[cfg(test)]
    BLOCKS_ALLOCATED.set(BLOCKS_ALLOCATED.get() + usize::from(bytes > 0));
    BALANCE.set(BALANCE.get().wrapping_add(bytes));
}

#[inline]
fn cost_of(layout: Layout) -> isize {
    (layout.size() + OVERHEAD_OF_BLOCK) as isize
}

// SAFETY: Every call goes to the inner allocator unchanged, and counting neither allocates nor unwinds.
#[expect(unsafe_code, reason = "an allocator can't be written without it")]
unsafe impl<A: GlobalAlloc> GlobalAlloc for Metered<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(cost_of(layout));
        // SAFETY: The caller keeps the contract of `alloc`.
        unsafe { self.0.alloc(layout) }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(cost_of(layout));
        // SAFETY: The caller keeps the contract of `alloc_zeroed`.
        unsafe { self.0.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        // SAFETY: The caller keeps the contract of `realloc`, and the block is one of the inner allocator's.
        unsafe { self.0.realloc(block, layout, new_size) }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-cost_of(layout));
        // SAFETY: The caller keeps the contract of `dealloc`, and the block is one of the inner allocator's.
        unsafe { self.0.dealloc(block, layout) }
    }
}

/// Tells how much more memory a thread holds than at some moment. It must be read on the thread that started it.
#[derive(Clone, Copy)]
pub(crate) struct Meter {
    start: isize,
}

impl Meter {
    pub fn start() -> Self {
        Self { start: BALANCE.get() }
    }

    /// In bytes. It is negative where more has been freed than allocated.
    #[inline]
    pub fn growth(self) -> isize {
        BALANCE.get().wrapping_sub(self.start)
    }
}

/// Whether the global allocator is [`Metered`]. If it isn't, every meter stands still.
pub(crate) fn is_metered() -> bool {
    let meter = Meter::start();
    let _block = std::hint::black_box(Box::new(0_u8));
    meter.growth() > 0
}

/// glibc keeps freed memory apart for each thread, so that a process may hold many times what it uses.
#[cfg(all(feature = "router", target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "the standard library has no way to tune the system's allocator")]
pub(crate) mod system {
    /// The pieces and results of a batch are smaller, and are reused without the cost of fresh pages.
    const LARGEST_KEPT_BYTES: libc::c_int = 4 << 20;

    /// Bounds what the allocator keeps for so many `threads` at work. Call it before any of them starts.
    pub fn limit_what_is_kept(threads: usize) {
        let settings = [
            (libc::M_MMAP_THRESHOLD, LARGEST_KEPT_BYTES),
            (libc::M_TRIM_THRESHOLD, 2 * LARGEST_KEPT_BYTES),
            (libc::M_ARENA_MAX, threads.try_into().unwrap_or(libc::c_int::MAX)),
        ];
        for (setting, value) in settings {
            // SAFETY: It takes no pointer, and refuses a value that is out of range.
            unsafe { libc::mallopt(setting, value) };
        }
    }

    /// Gives free pages back to the system if the process has more than so many `bytes` in memory.
    pub fn trim_if_over(bytes: usize) {
        if resident_bytes().is_some_and(|resident| resident > bytes) {
            // SAFETY: It touches only free blocks, under the allocator's own locks.
            unsafe { libc::malloc_trim(0) };
        }
    }

    fn resident_bytes() -> Option<usize> {
        let figures = std::fs::read_to_string("/proc/self/statm").ok()?;
        let pages: usize = figures.split(' ').nth(1)?.parse().ok()?;
        Some(pages * rustix::param::page_size())
    }
}

/// Other allocators give memory back by themselves.
#[cfg(not(all(feature = "router", target_os = "linux", target_env = "gnu")))]
pub(crate) mod system {
    pub fn limit_what_is_kept(_threads: usize) {}

    pub fn trim_if_over(_bytes: usize) {}
}
