#pragma once

#include "core/document/document_data.h"
#include "core/support/task.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace wuzi {

/// Chooses the encoding of a file, showing its names and comments as each would read them.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Reopen, ReopenLibrary, Import };

    /// `read` is what came of reading `source` so far.
    EncodingDialog(RecordSource source, const ReadResult& read, Purpose purpose, QWidget* parent);

    QByteArray encoding() const;
    bool isForAllLibraries() const;

private:
    void startPreview();

    RecordSource m_source;
    QComboBox* m_encoding;
    QPlainTextEdit* m_preview;
    QCheckBox* m_forAllLibraries;
    Task<QString> m_previewing;
};

} // namespace wuzi
