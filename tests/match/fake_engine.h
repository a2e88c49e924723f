#pragma once

#include <QFile>
#include <QTemporaryDir>

namespace wuzi::test {

/// The path of a fake engine that behaves as `name` says.
inline QString fakeEngine(const QTemporaryDir& folder, const QString& name)
{
    QFile::copy(WUZI_FAKE_ENGINE, folder.filePath(name));
    return folder.filePath(name);
}

} // namespace wuzi::test
