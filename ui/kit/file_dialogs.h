#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

class QWidget;

namespace wuzi {

struct FileQuestion {
    Q_DECLARE_TR_FUNCTIONS(wuzi::FileQuestion)

public:
    enum class Wanted : std::uint8_t { File, Files, Folder, FileToAddTo, FileToWrite };

    static QStringList puzzleSets() { return {tr("Puzzle sets (*.sgf *.SGF *.json)")}; }
    /// The filter for a collection that is written.
    static QStringList collections() { return {tr("SGF collections (*.sgf *.SGF)")}; }

    QString title;
    /// The folder to begin in. For a file to write, the suggested path, without its extension.
    QString start{};
    /// Each is a name and then its patterns in brackets. A question for files to read also offers all files.
    QStringList filters{};
    Wanted wanted = Wanted::File;
};

/// Calls `use` once the dialog has gone. A FileToWrite that exists is one that the user has agreed to
/// replace.
void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList&)>& use);
void askForFile(QWidget* parent, const FileQuestion& question,
                const std::function<void(const QString&)>& use);

} // namespace wuzi
