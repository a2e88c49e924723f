#pragma once

#include <QByteArray>

namespace wuzi {

/// The name to give to Qt for an encoding that a user or a file names; empty if there is no such encoding.
/// Every name of the GB family gives GB18030, which includes the others.
QByteArray encodingNamed(const QByteArray& name);

} // namespace wuzi
