#pragma once

#include <filesystem>
#include <fstream>

/// The trainer's files. Each function throws std::runtime_error if its file cannot be used.
namespace wuzi::training {

std::string contentsOf(const std::filesystem::path& file);
/// A kill leaves the old contents or the new.
void replaceFile(const std::filesystem::path& file, std::string_view bytes);

/// A file that grows by whole lines.
class GrowingFile {
public:
    /// Ends any line that a kill has cut short.
    explicit GrowingFile(std::filesystem::path file);

    void addLine(std::string_view line);

private:
    std::filesystem::path m_file;
    std::ofstream m_out;
};

} // namespace wuzi::training
