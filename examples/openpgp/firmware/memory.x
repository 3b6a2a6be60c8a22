/* The micro:bit's memory, which the larger emulated boards have too. build.rs gives the size of the RAM. */
MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = RAM_SIZE
}
