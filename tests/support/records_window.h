#pragma once

#include "tests/support/records.h"
#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>

namespace wuzi::test {

/// The window, with ways to answer its dialogs.
struct RecordsWindow : WindowFixture {
    using WindowFixture::WindowFixture;

    void waitForLoading() const { QTRY_VERIFY(!messages().showsProgress()); }
    QByteArray sgf() const { return sgfBody(shown().record()); }
    /// Presses the key that a button underlines. Unlike a menu's shortcut, it acts after a moment.
    void pressUntil(const QString& keys, const std::function<bool()>& isDone) const
    {
        press(keys);
        QTRY_VERIFY(isDone());
    }

    template <typename Dialog = QDialog>
    Dialog* dialog() const
    {
        const auto shown = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!QTest::qWaitFor([&] { return shown() != nullptr; }))
            qFatal("No dialog opened");
        return shown();
    }
    void acceptDialog()
    {
        // The key goes straight to the field, so a list of completions would stay open.
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        QTest::keyClick(dialog()->focusWidget(), Qt::Key_Return);
        activate();
    }
    void chooseFile(const QString& path)
    {
        // A suggested file that exists is selected in the list, which goes before what is typed.
        dialog<QFileDialog>()->findChild<QListView*>("listView")->clearSelection();
        dialog<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog()->accept();
        activate();
    }
};

} // namespace wuzi::test
