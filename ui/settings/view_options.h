#pragma once

#include "core/support/task.h"
#include "ui/board/board_widget.h"
#include "ui/place/feature.h"

namespace wuzi {

/// How the boards look and take clicks.
class ViewOptions : public Feature {
    Q_OBJECT

public:
    ViewOptions(Shell& shell, BoardWidget& board);

    /// Keeps another board like the first.
    void applyTo(BoardWidget& other);
    const BoardWidget& board() const { return m_board; }
    void useTheme(const BoardTheme& theme);

private:
    struct Picture {
        QString path;
        QImage image;
        QString error;
    };

    static Picture readPicture(const QString& path);

    void useStoredTheme();
    void changeStyle(const std::function<void(BoardStyle&)>& change);
    void choosePicture();
    void loadPicture(const QString& path);
    void takePicture(const Picture& picture);

    BoardWidget& m_board;
    Task<Picture> m_picture;
};

} // namespace wuzi
