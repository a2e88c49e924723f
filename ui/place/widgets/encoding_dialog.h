#pragma once

#include "core/document/document_data.h"
#include "core/support/task.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace wuzi {

/// Chooses the encoding of files, showing their names and comments as each would read them.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Reopen, ReopenLibrary, Import };

    /// The choice is for all `sources`. `read` is what came of reading the first so far.
    EncodingDialog(QList<RecordSource> sources, const ReadResult& read, Purpose purpose, QWidget* parent);

    QByteArray encoding() const;
    bool isForAllLibraries() const;

private:
    void startPreview();

    QList<RecordSource> m_sources;
    QComboBox* m_encoding;
    QPlainTextEdit* m_preview;
    QCheckBox* m_forAllLibraries;
    Task<QString> m_previewing;
};

} // namespace wuzi
