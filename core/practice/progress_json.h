#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>

namespace wuzi {

/// A file of someone's progress: a JSON object with a format version. These calls block.
class ProgressJson {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProgressJson)

public:
    struct Contents {
        /// Empty for a file that is missing, or of no use.
        QJsonObject json{};
        QString problem{};
        /// False if writing would destroy something that could not be read.
        bool mayWrite = true;
    };

    /// A damaged file, or one that is not `isWhole`, is set aside. One from a later version is left alone.
    static Contents read(const QString& path, int format,
                         const std::function<bool(const QJsonObject&)>& isWhole);
    /// Gives a problem, or an empty string.
    static QString write(const QString& path, int format, QJsonObject json);
};

} // namespace wuzi
