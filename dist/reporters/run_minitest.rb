# Loads the test files named in the arguments and runs them with a reporter. Rails tests run this way too.
# So do those of test-unit, which lie in files of the same names: only loading them tells the two apart.
require "json"
begin
  require "minitest"
rescue LoadError
  # The bundle of a test-unit project need not hold it.
end

module SlicegateReporter
  ENTRIES = []
  WANTED = JSON.parse(ENV.fetch("SLICEGATE_SELECT"))

  def self.record(file, group, name, status, message)
    ENTRIES << { file: File.expand_path(file), suite: [group.to_s], name: name.scrub, status: status, message: message&.scrub }
  end

  def self.report
    File.write(ENV.fetch("SLICEGATE_REPORT"), [*ENTRIES, { end: true }].map { |entry| JSON.generate(entry) }.join("\n"))
  end

  module MinitestReporter
    def record(result)
      status = result.skipped? ? "skipped" : result.failure ? "failed" : "passed"
      # The number of an `it` changes when another is added above it.
      name = result.name.sub(/\Atest_\d{4}_/, "")
      SlicegateReporter.record(result.source_location.first, result.klass, name, status, result.failure&.message)
      super
      raise Interrupt if status == "failed" && WANTED["untilFailure"] && Thread.current == Thread.main
    end

    def report
      SlicegateReporter.report
      super
    end

    def passed?
      super && SlicegateReporter.sound
    end
  end

  module TestUnitCase
    def run(result)
      known = result.faults.size
      super
      faults = result.faults.drop(known).grep_v(Test::Unit::Notification)
      failure = faults.find { |fault| Test::Unit::Failure === fault || Test::Unit::Error === fault }
      status = failure ? "failed" : faults.empty? ? "passed" : "skipped"
      file, = self[:source_location] || self.class.instance_method(method_name).source_location
      SlicegateReporter.record(file, self.class.name, reported_name, status, failure&.message)
    end

    # `test "adds up"` is named as Rails names it.
    def reported_name
      local_name.sub(/\Atest: (.*)/m) { "test_#{$1.gsub(/\s+/, "_")}" }
    end
  end

  # Whether every file loaded, and test-unit found nothing wrong.
  singleton_class.attr_accessor :sound
  self.sound = true
end
Minitest::CompositeReporter.prepend SlicegateReporter::MinitestReporter if defined?(Minitest)

rake = JSON.parse(ENV.fetch("SLICEGATE_RAKE"))
rake["requires"].each { |name| require name }
files = ARGV.shift(ARGV.size)
if files.empty?
  files = Dir["test/**/{*_test,test_*}.rb"].grep_v(%r{\Atest/(system|dummy|fixtures)/|/test_helper\.rb\z})
  files = (files | Dir[*rake["globs"]].grep_v(%r{\Atest/system/})).sort
end
files.each do |file|
  require File.expand_path(file)
rescue Exception => error
  warn "#{file} did not load: #{error.class}: #{error.message}"
  SlicegateReporter::ENTRIES << { unloaded: File.expand_path(file), message: "#{error.class}: #{error.message}".scrub }
  SlicegateReporter.sound = false
end
pattern = SlicegateReporter::WANTED["pattern"]

if defined?(Test::Unit::AutoRunner)
  Test::Unit::TestCase.prepend SlicegateReporter::TestUnitCase
  wanted = ->(test) { test.reported_name.match?(pattern) }
  SlicegateReporter.sound &= Test::Unit::AutoRunner.run(false, nil, []) { |runner| runner.filters << wanted }
end
if defined?(Minitest::CompositeReporter)
  ARGV.push("-n", "/#{pattern}/") unless pattern.empty?
  Minitest.autorun
else
  SlicegateReporter.report
  exit SlicegateReporter.sound
end
