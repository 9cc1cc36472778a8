# The events of Zen 4 and Zen 5 that tell floating-point and vector micro-ops apart by operation.
format: 1

words:
  fp_ops_retired_by_type: Floating-point micro-ops retired, scalar or vector, by operation
  fp_ops_retired_by_type.scalar_add: Retired micro-ops that add single floating-point values
  fp_ops_retired_by_type.scalar_sub: Retired micro-ops that subtract single floating-point values
  fp_ops_retired_by_type.scalar_mul: Retired micro-ops that multiply single floating-point values
  fp_ops_retired_by_type.scalar_mac: Retired micro-ops that multiply and add single floating-point values
  fp_ops_retired_by_type.scalar_div: Retired micro-ops that divide single floating-point values
  fp_ops_retired_by_type.scalar_sqrt: Retired micro-ops that take square roots of single floating-point values
  fp_ops_retired_by_type.scalar_cmp: Retired micro-ops that compare single floating-point values
  fp_ops_retired_by_type.scalar_cvt: Retired micro-ops that convert single floating-point values
  fp_ops_retired_by_type.scalar_blend: Retired micro-ops that choose between single floating-point values
  fp_ops_retired_by_type.scalar_mov: Retired micro-ops that move single floating-point values
  fp_ops_retired_by_type.scalar_shuffle: Retired micro-ops that rearrange single floating-point values, also inside other instructions
  fp_ops_retired_by_type.scalar_bfloat: Retired micro-ops on single bfloat16 values
  fp_ops_retired_by_type.scalar_logical: Retired micro-ops that apply AND, OR or XOR to single floating-point values
  fp_ops_retired_by_type.scalar_other: Retired micro-ops on single floating-point values that no other mask names
  fp_ops_retired_by_type.scalar_all: Retired micro-ops of every kind on single floating-point values
  fp_ops_retired_by_type.vector_add: Retired micro-ops that add floating-point vectors
  fp_ops_retired_by_type.vector_sub: Retired micro-ops that subtract floating-point vectors
  fp_ops_retired_by_type.vector_mul: Retired micro-ops that multiply floating-point vectors
  fp_ops_retired_by_type.vector_mac: Retired micro-ops that multiply and add floating-point vectors
  fp_ops_retired_by_type.vector_div: Retired micro-ops that divide floating-point vectors
  fp_ops_retired_by_type.vector_sqrt: Retired micro-ops that take square roots of floating-point vectors
  fp_ops_retired_by_type.vector_cmp: Retired micro-ops that compare floating-point vectors
  fp_ops_retired_by_type.vector_cvt: Retired micro-ops that convert floating-point vectors
  fp_ops_retired_by_type.vector_blend: Retired micro-ops that choose between floating-point vectors
  fp_ops_retired_by_type.vector_mov: Retired micro-ops that move floating-point vectors
  fp_ops_retired_by_type.vector_shuffle: Retired micro-ops that rearrange floating-point vectors, also inside other instructions
  fp_ops_retired_by_type.vector_bfloat: Retired micro-ops on bfloat16 vectors
  fp_ops_retired_by_type.vector_logical: Retired micro-ops that apply AND, OR or XOR to floating-point vectors
  fp_ops_retired_by_type.vector_other: Retired micro-ops on floating-point vectors that no other mask names
  fp_ops_retired_by_type.vector_all: Retired micro-ops of every kind on floating-point vectors
  fp_ops_retired_by_type.all: Floating-point micro-ops of every kind retired, scalar or vector

  sse_avx_ops_retired: Vector integer micro-ops retired, by instruction set and operation
  sse_avx_ops_retired.mmx_add: Retired micro-ops that add integers in MMX registers
  sse_avx_ops_retired.mmx_sub: Retired micro-ops that subtract integers in MMX registers
  sse_avx_ops_retired.mmx_mul: Retired micro-ops that multiply integers in MMX registers
  sse_avx_ops_retired.mmx_mac: Retired micro-ops that multiply and add integers in MMX registers
  sse_avx_ops_retired.mmx_aes: Retired micro-ops that do steps of the AES cipher on integers in MMX registers
  sse_avx_ops_retired.mmx_sha: Retired micro-ops that do steps of the SHA hashes on integers in MMX registers
  sse_avx_ops_retired.mmx_cmp: Retired micro-ops that compare integers in MMX registers
  sse_avx_ops_retired.mmx_cvt: Retired micro-ops that convert or narrow integers in MMX registers
  sse_avx_ops_retired.mmx_shift: Retired micro-ops that shift integers in MMX registers
  sse_avx_ops_retired.mmx_mov: Retired micro-ops that move integers in MMX registers
  sse_avx_ops_retired.mmx_shuffle: Retired micro-ops that rearrange integers in MMX registers, also inside other instructions
  sse_avx_ops_retired.mmx_pack: Retired micro-ops that narrow integers in MMX registers
  sse_avx_ops_retired.mmx_vnni: Retired micro-ops that form neural-network dot products of integers in MMX registers
  sse_avx_ops_retired.mmx_logical: Retired micro-ops that apply AND, OR or XOR to integers in MMX registers
  sse_avx_ops_retired.mmx_other: Retired micro-ops on integers in MMX registers that no other mask names
  sse_avx_ops_retired.mmx_all: Retired micro-ops of every kind on integers in MMX registers
  sse_avx_ops_retired.sse_avx_add: Retired micro-ops that add integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_sub: Retired micro-ops that subtract integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_mul: Retired micro-ops that multiply integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_mac: Retired micro-ops that multiply and add integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_aes: Retired micro-ops that do steps of the AES cipher on integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_sha: Retired micro-ops that do steps of the SHA hashes on integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_cmp: Retired micro-ops that compare integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_clm: Retired micro-ops that do carry-less multiplication on integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_cvt: Retired micro-ops that convert or narrow integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_shift: Retired micro-ops that shift integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_mov: Retired micro-ops that move integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_shuffle: Retired micro-ops that rearrange integers in SSE and AVX registers, also inside other instructions
  sse_avx_ops_retired.sse_avx_pack: Retired micro-ops that narrow integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_vnni: Retired micro-ops that form neural-network dot products of integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_logical: Retired micro-ops that apply AND, OR or XOR to integers in SSE and AVX registers
  sse_avx_ops_retired.sse_avx_other: Retired micro-ops on integers in SSE and AVX registers that no other mask names
  sse_avx_ops_retired.sse_avx_all: Retired micro-ops of every kind on integers in SSE and AVX registers
  sse_avx_ops_retired.all: Integer micro-ops of every kind retired in MMX, SSE and AVX registers

  fp_pack_ops_retired: Vector floating-point micro-ops retired, by width (128 or 256 bits) and operation
  fp_pack_ops_retired.fp128_add: Retired micro-ops that add 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_sub: Retired micro-ops that subtract 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_mul: Retired micro-ops that multiply 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_mac: Retired micro-ops that multiply and add 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_div: Retired micro-ops that divide 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_sqrt: Retired micro-ops that take square roots of 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_cmp: Retired micro-ops that compare 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_cvt: Retired micro-ops that convert 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_blend: Retired micro-ops that choose between 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_mov: Retired micro-ops that move 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_shuffle: Retired micro-ops that rearrange 128-bit floating-point vectors, also inside other instructions
  fp_pack_ops_retired.fp128_bfloat: Retired micro-ops on 128-bit bfloat16 vectors
  fp_pack_ops_retired.fp128_logical: Retired micro-ops that apply AND, OR or XOR to 128-bit floating-point vectors
  fp_pack_ops_retired.fp128_other: Retired micro-ops on 128-bit floating-point vectors that no other mask names
  fp_pack_ops_retired.fp128_all: Retired micro-ops of every kind on 128-bit floating-point vectors
  fp_pack_ops_retired.fp256_add: Retired micro-ops that add 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_sub: Retired micro-ops that subtract 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_mul: Retired micro-ops that multiply 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_mac: Retired micro-ops that multiply and add 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_div: Retired micro-ops that divide 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_sqrt: Retired micro-ops that take square roots of 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_cmp: Retired micro-ops that compare 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_cvt: Retired micro-ops that convert 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_blend: Retired micro-ops that choose between 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_mov: Retired micro-ops that move 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_shuffle: Retired micro-ops that rearrange 256-bit floating-point vectors, also inside other instructions
  fp_pack_ops_retired.fp256_bfloat: Retired micro-ops on 256-bit bfloat16 vectors
  fp_pack_ops_retired.fp256_logical: Retired micro-ops that apply AND, OR or XOR to 256-bit floating-point vectors
  fp_pack_ops_retired.fp256_other: Retired micro-ops on 256-bit floating-point vectors that no other mask names
  fp_pack_ops_retired.fp256_all: Retired micro-ops of every kind on 256-bit floating-point vectors
  fp_pack_ops_retired.all: Retired micro-ops of every kind on floating-point vectors of 128 and 256 bits

  packed_int_op_type: Vector integer micro-ops retired, by width (128 or 256 bits) and operation
  packed_int_op_type.int128_add: Retired micro-ops that add 128-bit integer vectors
  packed_int_op_type.int128_sub: Retired micro-ops that subtract 128-bit integer vectors
  packed_int_op_type.int128_mul: Retired micro-ops that multiply 128-bit integer vectors
  packed_int_op_type.int128_mac: Retired micro-ops that multiply and add 128-bit integer vectors
  packed_int_op_type.int128_aes: Retired micro-ops that do steps of the AES cipher on 128-bit integer vectors
  packed_int_op_type.int128_sha: Retired micro-ops that do steps of the SHA hashes on 128-bit integer vectors
  packed_int_op_type.int128_cmp: Retired micro-ops that compare 128-bit integer vectors
  packed_int_op_type.int128_clm: Retired micro-ops that do carry-less multiplication on 128-bit integer vectors
  packed_int_op_type.int128_cvt: Retired micro-ops that convert or narrow 128-bit integer vectors
  packed_int_op_type.int128_shift: Retired micro-ops that shift 128-bit integer vectors
  packed_int_op_type.int128_mov: Retired micro-ops that move 128-bit integer vectors
  packed_int_op_type.int128_shuffle: Retired micro-ops that rearrange 128-bit integer vectors, also inside other instructions
  packed_int_op_type.int128_pack: Retired micro-ops that narrow 128-bit integer vectors
  packed_int_op_type.int128_vnni: Retired micro-ops that form neural-network dot products of 128-bit integer vectors
  packed_int_op_type.int128_logical: Retired micro-ops that apply AND, OR or XOR to 128-bit integer vectors
  packed_int_op_type.int128_other: Retired micro-ops on 128-bit integer vectors that no other mask names
  packed_int_op_type.int128_all: Retired micro-ops of every kind on 128-bit integer vectors
  packed_int_op_type.int256_add: Retired micro-ops that add 256-bit integer vectors
  packed_int_op_type.int256_sub: Retired micro-ops that subtract 256-bit integer vectors
  packed_int_op_type.int256_mul: Retired micro-ops that multiply 256-bit integer vectors
  packed_int_op_type.int256_mac: Retired micro-ops that multiply and add 256-bit integer vectors
  packed_int_op_type.int256_aes: Retired micro-ops that do steps of the AES cipher on 256-bit integer vectors
  packed_int_op_type.int256_sha: Retired micro-ops that do steps of the SHA hashes on 256-bit integer vectors
  packed_int_op_type.int256_cmp: Retired micro-ops that compare 256-bit integer vectors
  packed_int_op_type.int256_cvt: Retired micro-ops that convert or narrow 256-bit integer vectors
  packed_int_op_type.int256_shift: Retired micro-ops that shift 256-bit integer vectors
  packed_int_op_type.int256_mov: Retired micro-ops that move 256-bit integer vectors
  packed_int_op_type.int256_shuffle: Retired micro-ops that rearrange 256-bit integer vectors, also inside other instructions
  packed_int_op_type.int256_pack: Retired micro-ops that narrow 256-bit integer vectors
  packed_int_op_type.int256_vnni: Retired micro-ops that form neural-network dot products of 256-bit integer vectors
  packed_int_op_type.int256_logical: Retired micro-ops that apply AND, OR or XOR to 256-bit integer vectors
  packed_int_op_type.int256_other: Retired micro-ops on 256-bit integer vectors that no other mask names
  packed_int_op_type.int256_all: Retired micro-ops of every kind on 256-bit integer vectors
  packed_int_op_type.all: Retired micro-ops of every kind on integer vectors of 128 and 256 bits
