/* How a run of evc ends, if not with EXIT_SUCCESS. */
#ifndef EVC_IO_STATUS_H
#define EVC_IO_STATUS_H

enum {
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2,
    KEEP_GOING = -1
};

#endif
