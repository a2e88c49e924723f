#pragma once

#include <QFileInfo>
#include <QTemporaryDir>

namespace wuzi::test {

/// The path of a fake engine that behaves as `name` says.
inline QString fakeEngine(const QTemporaryDir& folder, const QString& name)
{
    const QString suffix = QFileInfo(WUZI_FAKE_ENGINE).suffix();
    QString path = folder.filePath(suffix.isEmpty() ? name : name + u'.' + suffix);
    QFile::copy(WUZI_FAKE_ENGINE, path);
    return path;
}

} // namespace wuzi::test
