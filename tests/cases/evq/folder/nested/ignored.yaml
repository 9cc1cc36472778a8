This is not loaded: [
