#include "core/wormhole/line.h"

#include "moc_line.cpp"
