# The activity counters of IBM Z, which count calls to the cryptographic and neural-network instructions by
# function.
format: 1

words:
  CRYPTO_ALL: Cryptographic functions of every kind
  IBM_RESERVED_155: Kept for IBM's own use; what it counts is not published
  IBM_RESERVED_156: Kept for IBM's own use; what it counts is not published
  KDSA_ECDSA_SIGN_P256: Completed KDSA calls that make an ECDSA signature on the curve P-256
  KDSA_ECDSA_SIGN_P384: Completed KDSA calls that make an ECDSA signature on the curve P-384
  KDSA_ECDSA_SIGN_P521: Completed KDSA calls that make an ECDSA signature on the curve P-521
  KDSA_ECDSA_VERIFY_P256: Completed KDSA calls that check an ECDSA signature on the curve P-256
  KDSA_ECDSA_VERIFY_P384: Completed KDSA calls that check an ECDSA signature on the curve P-384
  KDSA_ECDSA_VERIFY_P521: Completed KDSA calls that check an ECDSA signature on the curve P-521
  KDSA_EDDSA_SIGN_ED448: Completed KDSA calls that make an EdDSA signature on the curve Ed448
  KDSA_EDDSA_SIGN_ED25519: Completed KDSA calls that make an EdDSA signature on the curve Ed25519
  KDSA_EDDSA_VERIFY_ED448: Completed KDSA calls that check an EdDSA signature on the curve Ed448
  KDSA_EDDSA_VERIFY_ED25519: Completed KDSA calls that check an EdDSA signature on the curve Ed25519
  KDSA_ENCRYPTED_ECDSA_SIGN_P256: Completed KDSA calls that make an ECDSA signature on the curve P-256, under a wrapped key
  KDSA_ENCRYPTED_ECDSA_SIGN_P384: Completed KDSA calls that make an ECDSA signature on the curve P-384, under a wrapped key
  KDSA_ENCRYPTED_ECDSA_SIGN_P521: Completed KDSA calls that make an ECDSA signature on the curve P-521, under a wrapped key
  KDSA_ENCRYPTED_EDDSA_SIGN_ED448: Completed KDSA calls that make an EdDSA signature on the curve Ed448, under a wrapped key
  KDSA_ENCRYPTED_EDDSA_SIGN_ED25519: Completed KDSA calls that make an EdDSA signature on the curve Ed25519, under a wrapped key
  KIMD_GHASH: Completed KIMD calls that hash the middle of a message with GHASH
  KIMD_SHA3_224: Completed KIMD calls that hash the middle of a message with SHA3-224
  KIMD_SHA3_256: Completed KIMD calls that hash the middle of a message with SHA3-256
  KIMD_SHA3_384: Completed KIMD calls that hash the middle of a message with SHA3-384
  KIMD_SHA3_512: Completed KIMD calls that hash the middle of a message with SHA3-512
  KIMD_SHAKE_128: Completed KIMD calls that hash the middle of a message with SHAKE-128
  KIMD_SHAKE_256: Completed KIMD calls that hash the middle of a message with SHAKE-256
  KIMD_SHA_1: Completed KIMD calls that hash the middle of a message with SHA-1
  KIMD_SHA_256: Completed KIMD calls that hash the middle of a message with SHA-256
  KIMD_SHA_512: Completed KIMD calls that hash the middle of a message with SHA-512
  KLMD_SHA3_224: Completed KLMD calls that hash the end of a message with SHA3-224
  KLMD_SHA3_256: Completed KLMD calls that hash the end of a message with SHA3-256
  KLMD_SHA3_384: Completed KLMD calls that hash the end of a message with SHA3-384
  KLMD_SHA3_512: Completed KLMD calls that hash the end of a message with SHA3-512
  KLMD_SHAKE_128: Completed KLMD calls that hash the end of a message with SHAKE-128
  KLMD_SHAKE_256: Completed KLMD calls that hash the end of a message with SHAKE-256
  KLMD_SHA_1: Completed KLMD calls that hash the end of a message with SHA-1
  KLMD_SHA_256: Completed KLMD calls that hash the end of a message with SHA-256
  KLMD_SHA_512: Completed KLMD calls that hash the end of a message with SHA-512
  KMAC_AES_128: Completed KMAC calls that compute an authentication code with AES-128
  KMAC_AES_192: Completed KMAC calls that compute an authentication code with AES-192
  KMAC_AES_256: Completed KMAC calls that compute an authentication code with AES-256
  KMAC_DEA: Completed KMAC calls that compute an authentication code with DES
  KMAC_ENCRYPTED_AES_128: Completed KMAC calls that compute an authentication code with AES-128, under a wrapped key
  KMAC_ENCRYPTED_AES_192: Completed KMAC calls that compute an authentication code with AES-192, under a wrapped key
  KMAC_ENCRYPTED_AES_256: Completed KMAC calls that compute an authentication code with AES-256, under a wrapped key
  KMAC_ENCRYPTED_DEA: Completed KMAC calls that compute an authentication code with DES, under a wrapped key
  KMAC_ENCRYPTED_TDEA_128: Completed KMAC calls that compute an authentication code with two-key triple DES, under a wrapped key
  KMAC_ENCRYPTED_TDEA_192: Completed KMAC calls that compute an authentication code with three-key triple DES, under a wrapped key
  KMAC_TDEA_128: Completed KMAC calls that compute an authentication code with two-key triple DES
  KMAC_TDEA_192: Completed KMAC calls that compute an authentication code with three-key triple DES
  KMA_GCM_AES_128: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-128
  KMA_GCM_AES_192: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-192
  KMA_GCM_AES_256: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-256
  KMA_GCM_ENCRYPTED_AES_128: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-128, under a wrapped key
  KMA_GCM_ENCRYPTED_AES_192: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-192, under a wrapped key
  KMA_GCM_ENCRYPTED_AES_256: Completed KMA calls that encrypt or decrypt and authenticate with GCM AES-256, under a wrapped key
  KMCTR_AES_128: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-128
  KMCTR_AES_192: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-192
  KMCTR_AES_256: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-256
  KMCTR_DEA: Completed KMCTR calls that encrypt or decrypt in counter mode with DES
  KMCTR_ENCRYPTED_AES_128: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-128, under a wrapped key
  KMCTR_ENCRYPTED_AES_192: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-192, under a wrapped key
  KMCTR_ENCRYPTED_AES_256: Completed KMCTR calls that encrypt or decrypt in counter mode with AES-256, under a wrapped key
  KMCTR_ENCRYPTED_DEA: Completed KMCTR calls that encrypt or decrypt in counter mode with DES, under a wrapped key
  KMCTR_ENCRYPTED_TDEA_128: Completed KMCTR calls that encrypt or decrypt in counter mode with two-key triple DES, under a wrapped key
  KMCTR_ENCRYPTED_TDEA_192: Completed KMCTR calls that encrypt or decrypt in counter mode with three-key triple DES, under a wrapped key
  KMCTR_TDEA_128: Completed KMCTR calls that encrypt or decrypt in counter mode with two-key triple DES
  KMCTR_TDEA_192: Completed KMCTR calls that encrypt or decrypt in counter mode with three-key triple DES
  KMC_AES_128: Completed KMC calls that encrypt or decrypt in CBC mode with AES-128
  KMC_AES_192: Completed KMC calls that encrypt or decrypt in CBC mode with AES-192
  KMC_AES_256: Completed KMC calls that encrypt or decrypt in CBC mode with AES-256
  KMC_DEA: Completed KMC calls that encrypt or decrypt in CBC mode with DES
  KMC_ENCRYPTED_AES_128: Completed KMC calls that encrypt or decrypt in CBC mode with AES-128, under a wrapped key
  KMC_ENCRYPTED_AES_192: Completed KMC calls that encrypt or decrypt in CBC mode with AES-192, under a wrapped key
  KMC_ENCRYPTED_AES_256: Completed KMC calls that encrypt or decrypt in CBC mode with AES-256, under a wrapped key
  KMC_ENCRYPTED_DEA: Completed KMC calls that encrypt or decrypt in CBC mode with DES, under a wrapped key
  KMC_ENCRYPTED_TDEA_128: Completed KMC calls that encrypt or decrypt in CBC mode with two-key triple DES, under a wrapped key
  KMC_ENCRYPTED_TDEA_192: Completed KMC calls that encrypt or decrypt in CBC mode with three-key triple DES, under a wrapped key
  KMC_PRNG: Completed KMC calls for pseudorandom numbers
  KMC_TDEA_128: Completed KMC calls that encrypt or decrypt in CBC mode with two-key triple DES
  KMC_TDEA_192: Completed KMC calls that encrypt or decrypt in CBC mode with three-key triple DES
  KMF_AES_128: Completed KMF calls that encrypt or decrypt in CFB mode with AES-128
  KMF_AES_192: Completed KMF calls that encrypt or decrypt in CFB mode with AES-192
  KMF_AES_256: Completed KMF calls that encrypt or decrypt in CFB mode with AES-256
  KMF_DEA: Completed KMF calls that encrypt or decrypt in CFB mode with DES
  KMF_ENCRYPTED_AES_128: Completed KMF calls that encrypt or decrypt in CFB mode with AES-128, under a wrapped key
  KMF_ENCRYPTED_AES_192: Completed KMF calls that encrypt or decrypt in CFB mode with AES-192, under a wrapped key
  KMF_ENCRYPTED_AES_256: Completed KMF calls that encrypt or decrypt in CFB mode with AES-256, under a wrapped key
  KMF_ENCRYPTED_DEA: Completed KMF calls that encrypt or decrypt in CFB mode with DES, under a wrapped key
  KMF_ENCRYPTED_TDEA_128: Completed KMF calls that encrypt or decrypt in CFB mode with two-key triple DES, under a wrapped key
  KMF_ENCRYPTED_TDEA_192: Completed KMF calls that encrypt or decrypt in CFB mode with three-key triple DES, under a wrapped key
  KMF_TDEA_128: Completed KMF calls that encrypt or decrypt in CFB mode with two-key triple DES
  KMF_TDEA_192: Completed KMF calls that encrypt or decrypt in CFB mode with three-key triple DES
  KMO_AES_128: Completed KMO calls that encrypt or decrypt in OFB mode with AES-128
  KMO_AES_192: Completed KMO calls that encrypt or decrypt in OFB mode with AES-192
  KMO_AES_256: Completed KMO calls that encrypt or decrypt in OFB mode with AES-256
  KMO_DEA: Completed KMO calls that encrypt or decrypt in OFB mode with DES
  KMO_ENCRYPTED_AES_128: Completed KMO calls that encrypt or decrypt in OFB mode with AES-128, under a wrapped key
  KMO_ENCRYPTED_AES_192: Completed KMO calls that encrypt or decrypt in OFB mode with AES-192, under a wrapped key
  KMO_ENCRYPTED_AES_256: Completed KMO calls that encrypt or decrypt in OFB mode with AES-256, under a wrapped key
  KMO_ENCRYPTED_DEA: Completed KMO calls that encrypt or decrypt in OFB mode with DES, under a wrapped key
  KMO_ENCRYPTED_TDEA_128: Completed KMO calls that encrypt or decrypt in OFB mode with two-key triple DES, under a wrapped key
  KMO_ENCRYPTED_TDEA_192: Completed KMO calls that encrypt or decrypt in OFB mode with three-key triple DES, under a wrapped key
  KMO_TDEA_128: Completed KMO calls that encrypt or decrypt in OFB mode with two-key triple DES
  KMO_TDEA_192: Completed KMO calls that encrypt or decrypt in OFB mode with three-key triple DES
  KM_AES_128: Completed KM calls that encrypt or decrypt with AES-128
  KM_AES_192: Completed KM calls that encrypt or decrypt with AES-192
  KM_AES_256: Completed KM calls that encrypt or decrypt with AES-256
  KM_DEA: Completed KM calls that encrypt or decrypt with DES
  KM_ENCRYPTED_AES_128: Completed KM calls that encrypt or decrypt with AES-128, under a wrapped key
  KM_ENCRYPTED_AES_192: Completed KM calls that encrypt or decrypt with AES-192, under a wrapped key
  KM_ENCRYPTED_AES_256: Completed KM calls that encrypt or decrypt with AES-256, under a wrapped key
  KM_ENCRYPTED_DEA: Completed KM calls that encrypt or decrypt with DES, under a wrapped key
  KM_ENCRYPTED_TDEA_128: Completed KM calls that encrypt or decrypt with two-key triple DES, under a wrapped key
  KM_ENCRYPTED_TDEA_192: Completed KM calls that encrypt or decrypt with three-key triple DES, under a wrapped key
  KM_TDEA_128: Completed KM calls that encrypt or decrypt with two-key triple DES
  KM_TDEA_192: Completed KM calls that encrypt or decrypt with three-key triple DES
  KM_XTS_AES_128: Completed KM calls that encrypt or decrypt with XTS AES-128
  KM_XTS_AES_256: Completed KM calls that encrypt or decrypt with XTS AES-256
  KM_XTS_ENCRYPTED_AES_128: Completed KM calls that encrypt or decrypt with XTS AES-128, under a wrapped key
  KM_XTS_ENCRYPTED_AES_256: Completed KM calls that encrypt or decrypt with XTS AES-256, under a wrapped key
  NNPA_ADD: Tensor additions that the neural-network accelerator completed
  NNPA_ALL: "Neural-network functions: the sum of all the other counters"
  NNPA_AVGPOOL2D: Tensor 2D average poolings that the neural-network accelerator completed
  NNPA_BATCHNORM: Tensor batch normalizations that the neural-network accelerator completed
  NNPA_CONVOLUTION: Tensor convolutions that the neural-network accelerator completed
  NNPA_DIV: Tensor divisions that the neural-network accelerator completed
  NNPA_EXP: Tensor exponentials that the neural-network accelerator completed
  NNPA_GRUACT: Tensor GRU activations that the neural-network accelerator completed
  NNPA_IBM_RESERVED_9: Kept for IBM's own use; what it counts is not published
  NNPA_LOG: Tensor logarithms that the neural-network accelerator completed
  NNPA_LSTMACT: Tensor LSTM activations that the neural-network accelerator completed
  NNPA_MATMUL_OP: Tensor matrix multiplications that the neural-network accelerator completed
  NNPA_MATMUL_OP_BCAST23: Tensor matrix multiplications with a broadcast that the neural-network accelerator completed
  NNPA_MAX: Tensor maximums that the neural-network accelerator completed
  NNPA_MAXPOOL2D: Tensor 2D maximum poolings that the neural-network accelerator completed
  NNPA_MIN: Tensor minimums that the neural-network accelerator completed
  NNPA_MUL: Tensor multiplications that the neural-network accelerator completed
  NNPA_RELU: Tensor ReLU activations that the neural-network accelerator completed
  NNPA_SIGMOID: Tensor sigmoid activations that the neural-network accelerator completed
  NNPA_SOFTMAX: Tensor softmax functions that the neural-network accelerator completed
  NNPA_SUB: Tensor subtractions that the neural-network accelerator completed
  NNPA_TANH: Tensor tanh activations that the neural-network accelerator completed
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_AES_128: Completed PCC calls that finish a CMAC with AES-128
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_AES_192: Completed PCC calls that finish a CMAC with AES-192
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_AES_256: Completed PCC calls that finish a CMAC with AES-256
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_DEA: Completed PCC calls that finish a CMAC with DES
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_AES_128: Completed PCC calls that finish a CMAC with AES-128, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_AES_192: Completed PCC calls that finish a CMAC with AES-192, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_AES_256A: Completed PCC calls that finish a CMAC with AES-256, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_DEA: Completed PCC calls that finish a CMAC with DES, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_TDEA_128: Completed PCC calls that finish a CMAC with two-key triple DES, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_ENCRYPTED_TDEA_192: Completed PCC calls that finish a CMAC with three-key triple DES, under a wrapped key
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_TDEA_128: Completed PCC calls that finish a CMAC with two-key triple DES
  PCC_COMPUTE_LAST_BLOCK_CMAC_USING_TDEA_192: Completed PCC calls that finish a CMAC with three-key triple DES
  PCC_COMPUTE_XTS_PARAMETER_USING_AES_128: Completed PCC calls that work out an XTS tweak with AES-128
  PCC_COMPUTE_XTS_PARAMETER_USING_AES_256: Completed PCC calls that work out an XTS tweak with AES-256
  PCC_COMPUTE_XTS_PARAMETER_USING_ENCRYPTED_AES_128: Completed PCC calls that work out an XTS tweak with AES-128, under a wrapped key
  PCC_COMPUTE_XTS_PARAMETER_USING_ENCRYPTED_AES_256: Completed PCC calls that work out an XTS tweak with AES-256, under a wrapped key
  PCC_SCALAR_MULTIPLY_ED448: Completed PCC calls that multiply a point on the curve Ed448
  PCC_SCALAR_MULTIPLY_ED25519: Completed PCC calls that multiply a point on the curve Ed25519
  PCC_SCALAR_MULTIPLY_P256: Completed PCC calls that multiply a point on the curve P-256
  PCC_SCALAR_MULTIPLY_P384: Completed PCC calls that multiply a point on the curve P-384
  PCC_SCALAR_MULTIPLY_P521: Completed PCC calls that multiply a point on the curve P-521
  PCC_SCALAR_MULTIPLY_X448: Completed PCC calls that multiply a point on the curve X448
  PCC_SCALAR_MULTIPLY_X25519: Completed PCC calls that multiply a point on the curve X25519
  PCKMO_ENCRYPT_AES_128_KEY: Completed PCKMO calls that wrap a key for AES-128
  PCKMO_ENCRYPT_AES_192_KEY: Completed PCKMO calls that wrap a key for AES-192
  PCKMO_ENCRYPT_AES_256_KEY: Completed PCKMO calls that wrap a key for AES-256
  PCKMO_ENCRYPT_DEA_KEY: Completed PCKMO calls that wrap a key for DES
  PCKMO_ENCRYPT_ECC_ED448_KEY: Completed PCKMO calls that wrap a key for Ed448
  PCKMO_ENCRYPT_ECC_ED25519_KEY: Completed PCKMO calls that wrap a key for Ed25519
  PCKMO_ENCRYPT_ECC_P256_KEY: Completed PCKMO calls that wrap a key for P-256
  PCKMO_ENCRYPT_ECC_P384_KEY: Completed PCKMO calls that wrap a key for P-384
  PCKMO_ENCRYPT_ECC_P521_KEY: Completed PCKMO calls that wrap a key for P-521
  PCKMO_ENCRYPT_TDEA_128_KEY: Completed PCKMO calls that wrap a key for two-key triple DES
  PCKMO_ENCRYPT_TDEA_192_KEY: Completed PCKMO calls that wrap a key for three-key triple DES
  PRNO_SHA_512_DRNG: Completed PRNO calls for pseudorandom numbers made with SHA-512
  PRNO_TRNG: Completed PRNO calls for true random numbers
  PRNO_TRNG_QUERY_RAW_TO_CONDITIONED_RATIO: Completed PRNO calls that ask for the true random generator's ratio of raw to conditioned bits
