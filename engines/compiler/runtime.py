"""The few functions that every compiled program has, in the text form of LLVM.

Lists and arrays take their memory from one stretch, which is let go as a whole when the call ends.
It begins on the stack, and goes on in a larger one if that is too small.
"""

STACK_WORDS, HEAP_WORDS = 4_096, 2_000_000
FUEL = 20_000_000  # rounds of loops, before a call gives up
MAX_DEPTH = 500  # of functions that call themselves
MATH = ("sqrt", "exp", "log", "tanh")

# `memory` holds the next free address, the end of the stretch, and the larger stretch or 0.
TEXT = f"""
@place = global i64 0
!0 = !{{!"branch_weights", i32 10000, i32 1}}
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare double @pow(double, double)
{"".join(f"declare double @{name}(double) " for name in MATH)}
declare {{i64, i1}} @llvm.sadd.with.overflow.i64(i64, i64)
declare {{i64, i1}} @llvm.ssub.with.overflow.i64(i64, i64)
declare {{i64, i1}} @llvm.smul.with.overflow.i64(i64, i64)

define internal i64 @take(ptr %memory, i64 %words) alwaysinline {{
  %end_at = getelementptr i64, ptr %memory, i64 1
  %free = load i64, ptr %memory
  %end = load i64, ptr %end_at
  %bytes = shl i64 %words, 3
  %after = add i64 %free, %bytes
  %fits = icmp ule i64 %after, %end
  br i1 %fits, label %here, label %elsewhere, !prof !0
here:
  store i64 %after, ptr %memory
  ret i64 %free
elsewhere:
  %address = call i64 @take_from_heap(ptr %memory, i64 %bytes)
  ret i64 %address
}}

define internal i64 @take_from_heap(ptr %memory, i64 %bytes) noinline cold {{
entry:
  %end_at = getelementptr i64, ptr %memory, i64 1
  %heap_at = getelementptr i64, ptr %memory, i64 2
  %old = load i64, ptr %heap_at
  %is_first = icmp eq i64 %old, 0
  br i1 %is_first, label %ask, label %have
ask:
  %pointer = call ptr @malloc(i64 {8 * HEAP_WORDS})
  %new = ptrtoint ptr %pointer to i64
  store i64 %new, ptr %heap_at
  br label %have
have:
  %heap = phi i64 [%old, %entry], [%new, %ask]
  %heap_end = add i64 %heap, {8 * HEAP_WORDS}
  %end = load i64, ptr %end_at
  %is_full = icmp eq i64 %end, %heap_end
  %is_missing = icmp eq i64 %heap, 0
  %fails = or i1 %is_full, %is_missing
  br i1 %fails, label %none, label %some
none:
  ret i64 0
some:
  %after = add i64 %heap, %bytes
  store i64 %after, ptr %memory
  store i64 %heap_end, ptr %end_at
  ret i64 %heap
}}
"""
