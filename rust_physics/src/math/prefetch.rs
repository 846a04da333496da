//! Asking for memory before it is needed.

const CACHE_LINE: usize = 64;

/// Has the processor begin to fetch all of a value. It changes no result.
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    let first = std::ptr::from_ref(value).cast::<u8>();
    for offset in (0..size_of_val(value)).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<_, 1>(first.wrapping_add(offset));
    }
}
