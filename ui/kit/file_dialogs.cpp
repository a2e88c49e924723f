#include "ui/kit/file_dialogs.h"

#include "ui/kit/widget_style.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>

namespace wuzi {
namespace {

/// The dialog adds the extension itself, so that its question about replacing a file is about the right one.
void prepareToWrite(QFileDialog* dialog, const FileQuestion& question)
{
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(question.filters);
    const auto followFilter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1).toLower());
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    followFilter(question.filters.first());
    if (question.wanted == FileQuestion::Wanted::FileToAddTo)
        return dialog->setOption(QFileDialog::DontConfirmOverwrite);
    const QFileInfo stem(question.start);
    dialog->setDirectory(stem.path());
    dialog->selectFile(stem.fileName() + u'.' + dialog->defaultSuffix());
}

/// Qt's own dialog selects each name that is passed while typing, can leave it selected, and then prefers it.
void letTypingReplaceTheSelection(const QFileDialog& dialog)
{
    const auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    const auto* list = dialog.findChild<QListView*>("listView");
    if (name && list)
        QObject::connect(name, &QLineEdit::textEdited, list, &QListView::clearSelection);
}

} // namespace

void askForFiles(QWidget* parent, const FileQuestion& question,
                 const std::function<void(const QStringList&)>& use)
{
    using enum FileQuestion::Wanted;
    auto* dialog = new QFileDialog(parent, question.title, question.start);
    if (question.wanted == FileToAddTo || question.wanted == FileToWrite) {
        prepareToWrite(dialog, question);
    } else if (question.wanted == Folder) {
        dialog->setFileMode(QFileDialog::Directory);
    } else {
        dialog->setFileMode(question.wanted == Files ? QFileDialog::ExistingFiles
                                                     : QFileDialog::ExistingFile);
        dialog->setNameFilters(question.filters + QStringList{FileQuestion::tr("All files (*)")});
        dialog->setOption(QFileDialog::HideNameFilterDetails);
    }
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, use] { use(dialog->selectedFiles()); });
    openDialog(dialog);
    letTypingReplaceTheSelection(*dialog);
}

void askForFile(QWidget* parent, const FileQuestion& question, const std::function<void(const QString&)>& use)
{
    askForFiles(parent, question, [use](const QStringList& paths) { use(paths.value(0)); });
}

} // namespace wuzi
